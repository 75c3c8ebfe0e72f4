id: AVS-TILE-TROWEXPANDDIV-RULES-001
summary: "TROWEXPANDDIV: the zero mask; what it leaves alone; numeric flags; large tiles; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -10 -52 -20
        -36 -23 33
    U#1:
      dtype: S16
      rows: |
        2
        -12
run: |
  BSTART.SFU TROWEXPANDDIV, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -28 -8
            30 50 -43
        U#1:
          dtype: S16
          rows: |
            4
            10
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -40 -44 -16
            -36 19 15
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            33
            -46
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -1 -1 0
            0 0 0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0], pad: snan}
      U#1: {dtype: HF32, rows: [1.0005], pad: snan}
  run: |
    BSTART.SFU TROWEXPANDDIV, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: inf"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [inf]}
  - name: "no flag from -nan: 0"
    given:
      flags: underflow
      tiles:
        U#1: {dtype: HF32, rows: [0xffc01000], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from -0: 0"
    given:
      flags: underflow
      tiles:
        U#1: {dtype: HF32, rows: [-0], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [snan], pad: snan}
        U#1: {dtype: HF32, rows: [0xffc01000], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: "divide by zero from -0: 1"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: HF32, rows: [1], pad: snan}
        U#1: {dtype: HF32, rows: [-0], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: HF32, rows: [-inf]}
  - name: "inexact from 1+ulp: 1.5"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [1.4995]}
  - name: "overflow and inexact from tiny: max"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, rows: [6e-42], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [inf]}
  - name: "underflow and inexact from -2: tiny+2ulp"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [2e-41], pad: snan}
        U#1: {dtype: HF32, rows: [-2], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [-1e-41]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [11 36 24 40 7]}
        U#1: {dtype: U8, pe_mask: 1000, rows: [7]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1 5 3 5 1]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.5 3 3.5 -2 2.5}
        U#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
            -1.5
            3
            2.5
    run: |
      BSTART.SFU TROWEXPANDDIV, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          valid: [37, 33]
          repeat: true
          rows: |
            -0.6 1.2 1.4 -0.8 1
            1.333 -1.667 1 -2 -2.334
            1 1.167 -0.6665 0.8335 -0.5
            1 -0.6 1.2 1.4 -0.8
            -2.334 1.333 -1.667 1 -2
            -0.5 1 1.167 -0.6665 0.8335
            -0.8 1 -0.6 1.2 1.4
            -2 -2.334 1.333 -1.667 1
            0.8335 -0.5 1 1.167 -0.6665
            1.4 -0.8 1 -0.6 1.2
            1 -2 -2.334 1.333 -1.667
            -0.6665 0.8335 -0.5 1 1.167
            1.2 1.4 -0.8 1 -0.6
            -1.667 1 -2 -2.334 1.333
            1.167 -0.6665 0.8335 -0.5 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -26 4 -2 3
            24 -26 4 -2
            3 24 -26 4
            -2 3 24 -26
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            24
            -26
            4
            24
    run: |
      BSTART.SFU TROWEXPANDDIV, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -1 0 0 0
            0 1 0 0
            0 6 -6 1
            0 0 1 -1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 47 39 33 53 54}
        U#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 0001
          valid: [267, 1]
          repeat: true
          rows: |
            54
            47
            39
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          rows: |
            0 0 0
            1 1 1
            1 0 1
            1 0 0
            0 1 1
            1 1 0
            0 1 0
            0 0 1
            1 1 1
            0 0 1
            1 0 0
            1 1 1
            0 0 0
            1 1 0
            0 1 1
- rule: No integer divisor is zero
  breaks: divisor-nonzero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -32 -55 -4
            -36 6 3
        U#1:
          dtype: S8
          rows: |
            59
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero U64 divisor
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            19 38 58
            54 33 44
        U#1:
          dtype: U64
          rows: |
            30
            0
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -2]}
  run: |
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: a floating 0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [0]}
    expect:
      flags: divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [inf -inf]}
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-0]}
    expect:
      flags: divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [-inf inf]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 0
        rows: |
          2 -10 -54
          53 58 -42
      U#1:
        dtype: S16
        pad: 0
        rows: |
          28
          -47
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            0 0 -1
            -1 -1 0
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            0 0 -1
            -1 -1 0
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            0 0 -1
            -1 -1 0
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            0 0 -1
            -1 -1 0
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75]}
        U#1: {dtype: E5M2, rows: [-0.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5], pad: 57344}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 36 7
            28 -21 -9
        U#1:
          dtype: S16
          rows: |
            28
            -48
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [16]}
      U#1: {dtype: S16, rows: [-8]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, rows: [16]}
        U#1: {dtype: S16, rows: [-8]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [2 59 58 -49]}
        U#1: {dtype: S16, rows: [14]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [0 4 4 -3]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -36 50 28
            29 -48 -23
        U#1:
          dtype: S16
          rows: |
            -11
            54
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 43]}
        U#1: {dtype: S16, rows: [22]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  run: |
    BSTART.SFU TROWEXPANDDIV, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -3
            -1.5
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -3.5 1.75
            -0.75 -3 -2
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  run: |
    BSTART.SFU TROWEXPANDDIV, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -3.5 1.75
            -0.75 -3 _
        U#1:
          dtype: FP16
          rows: |
            -3
            -1.5
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -3.5 1.75
            -0.75 -3 -2
        U#1:
          dtype: FP16
          rows: |
            -3
            _
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          17 40 -55
          4 59 -27
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -29
          9
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -29
            9
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            17 40 -55
            4 59 -27
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -10 -52 -20
            -36 -23 33
            -36 -23 33
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            2
            -12
            -12
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -10 -52 -20 -20
            -36 -23 33 33
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            2 2
            -12 -12
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [2], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -10 -52 -20
            -36 -23 33
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            2
            -12
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65526 65484 65516
            65500 65513 33
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            2
            65524
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  breaks: source-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: second source larger
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            2
            -12
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -5 -26 -10
            3 1 -2
- rule: The low bits of a HF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TROWEXPANDDIV, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.5 -0.75 1.75
            -0.5 3.5 0x3f800800
        U#1:
          dtype: HF32
          rows: |
            -3.5
            2
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.5 -0.75 1.75
            -0.5 3.5 -2.5
        U#1:
          dtype: HF32
          rows: |
            -3.5
            0x3f800800
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -31 -27 56
            59 49 -29
        U#1:
          dtype: S16
          rows: |
            41
            -11
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
