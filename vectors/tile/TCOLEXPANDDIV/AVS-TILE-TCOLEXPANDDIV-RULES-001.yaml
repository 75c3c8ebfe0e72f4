id: AVS-TILE-TCOLEXPANDDIV-RULES-001
summary: "TCOLEXPANDDIV: the zero mask; what it leaves alone; numeric flags; large tiles; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        37 -51 -11
        -34 -27 -56
    U#1: {dtype: S16, rows: [31 -4 -50]}
run: |
  BSTART.SFU TCOLEXPANDDIV, S16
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
            -34 -8 -23
            -19 27 42
        U#1: {dtype: S16, rows: [-14 -12 -23]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -57 -34 -20
            -42 -53 -27
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [15 26 -22]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -3 -1 0
            -2 -2 1
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: HF32, rows: [inf], pad: snan}
      U#1: {dtype: HF32, rows: [inf], pad: snan}
  run: |
    BSTART.SFU TCOLEXPANDDIV, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from inf: -max"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [0xff7ff000], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-0]}
  - name: "no flag from -nan: inf"
    given:
      flags: underflow
      tiles:
        U#1: {dtype: HF32, rows: [0xffc01000], pad: snan}
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from inf: inf"
    given: {flags: underflow}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from -0: snan"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [snan], pad: snan}
        U#1: {dtype: HF32, rows: [-0], pad: snan}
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
  - name: "inexact from 1+ulp: 1"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [1], pad: snan}
        U#1: {dtype: HF32, rows: [1.0005], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: HF32, rows: [0.9995]}
  - name: "overflow and inexact from tiny: max"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, rows: [6e-42], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [inf]}
  - name: "underflow and inexact from -2: tiny"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [6e-42], pad: snan}
        U#1: {dtype: HF32, rows: [-2], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [-0]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 9 24 18 7 8}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [8 9 24]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 1 2 0*4 3 2 0 1 1 1 2 0 0}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.75 -1.75 3 -1.5 2.5}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75 2.5 0.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.3 -2.334 -1.714 -0.6 3.334 -0.4285 -0.7 4 0.857 1 1 1 1.2 -2 -1.429}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            53 47 6 31
            10 53 47 6
            31 10 53 47
            6 31 10 53
        U#1: {dtype: S64, pe_mask: 1100, rows: [10 53 47 10]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S64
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
            5 0 0 3
            1 1 1 0
            3 0 1 4
            0 0 0 5
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 29 40 26 19 20}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [20 29 40]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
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
            1 1 0
            0 0 0
            2 0 0
            1 1 1
            1 0 0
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
            -18 -7 -14
            25 31 -48
        U#1: {dtype: S8, rows: [23 49 0]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S8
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
            31 53 57
            6 28 54
        U#1: {dtype: U64, rows: [17 45 0]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1.5
          -2
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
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
        M#1:
          dtype: FP32
          rows: |
            inf
            -inf
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-0]}
    expect:
      flags: divide-by-zero
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -inf
            inf
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 0
        rows: |
          -51 8 59
          -36 55 -19
      U#1: {dtype: S16, rows: [5 47 -50], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -10 0 -1
            -7 1 0
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -10 0 -1
            -7 1 0
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -10 0 -1
            -7 1 0
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
            -10 0 -1
            -7 1 0
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.75]}
        U#1: {dtype: HF32, rows: [0.75]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: HF32, rows: [2.333], pad: 0xff7ff000}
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
            -47 -17 -19
            -6 35 -55
        U#1: {dtype: S16, rows: [33 49 -20]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
      T#1: {dtype: S16, rows: [-12]}
      U#1: {dtype: S16, rows: [-21]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, rows: [-12]}
        U#1: {dtype: S16, rows: [-21]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, rows: [25 -15 -14 -5]}
        U#1: {dtype: S16, rows: [-16 18 -8 50]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-1 0 1 0]}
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
            55 -10 -16
            -47 -36 -56
        U#1: {dtype: S16, rows: [-2 51 38]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 59]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-26 27]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP16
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
        U#1: {dtype: FP16, rows: [0.5 1.5 2]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 1.75 -1.25
            0.5 2 1.5
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP16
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
            3.5 1.75 -1.25
            0.5 2 _
        U#1: {dtype: FP16, rows: [0.5 1.5 2]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 1.75 -1.25
            0.5 2 1.5
        U#1: {dtype: FP16, rows: [0.5 1.5 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          52 -15 -32
          42 -8 -40
      U#1: {dtype: S16, layout: ColumnMajor, rows: [-55 -15 -25]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [-55 -15 -25]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            52 -15 -32
            42 -8 -40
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
            37 -51 -11
            -34 -27 -56
            -34 -27 -56
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            31 -4 -50
            31 -4 -50
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 -51 -11 -11
            -34 -27 -56 -56
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [31 -4 -50 -50]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [31 -4], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            37 -51 -11
            -34 -27 -56
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [31 -4 -50]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            37 65485 65525
            65502 65509 65480
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [31 65532 65486]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
      BSTART.SFU TCOLEXPANDDIV, U16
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
      BSTART.SFU TCOLEXPANDDIV, S16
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
        U#1: {dtype: S16, shape: [32, 4], rows: [31 -4 -50]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            1 12 0
            -1 6 1
- rule: The low bits of a TF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDDIV, TF32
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
          dtype: TF32
          rows: |
            2.5 1.25 3.5
            -0.5 0.75 0x3f800001
        U#1: {dtype: TF32, rows: [-3 0.75 -1.25]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2.5 1.25 3.5
            -0.5 0.75 2
        U#1: {dtype: TF32, rows: [-3 0.75 0x3f800001]}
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
            -34 7 20
            -50 35 -12
        U#1: {dtype: S16, shape: [1, 64], rows: [42 -45 10]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
