id: AVS-TILE-TREMS-RULES-001
summary: "TREMS: the zero mask; what it leaves alone; awkward scalars; numeric flags; large tiles; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TREMS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 0
      rows: |
        27 -34 -37
        -10 49 -40
run: |
  BSTART.SFU TREMS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffe2}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 -30 -4
            18 29 -52
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 48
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
            42 -25 -33
            10 -56 -22
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            42 23 15
            10 40 26
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  run: |
    BSTART.SFU TREMS, FP64
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP32 with a scalar of tiny+2ulp
    given:
      a0: 0xf80a267700000003
      tiles:
        T#1: {dtype: FP32, rows: [1e-45 6e-45 -1e-45 0x00800000 3e-45]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1e-45 1e-45 3e-45 3e-45 3e-45]}
  - name: FP64 with a scalar of 3
    given:
      a0: 0x4008000000000000
      tiles:
        T#1: {dtype: FP64, rows: [0xfff8000000000001 inf snan 256 0x3ff0000000000001]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [nan nan nan 1 0x3ff0000000000001]}
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1 inf 0x7ff8000000000001 -0 -1]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [nan*5]}
  - name: FP16 with a scalar of -nan
    given:
      a0: 0xfd1a7d31012bfe01
      tiles:
        T#1: {dtype: FP16, rows: [1 0 inf snan 0x7e01]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [nan*5]}
- rule: The remainder of the left operand by the right has the sign of the right
  run: |
    BSTART.SFU TREMS, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S32 with a scalar of -1
    given:
      a0: 0x97ae2871ffffffff
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 0]}
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0*4]}
  - name: S32 with a scalar of top
    given:
      a0: 0x1d91b14080000000
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 -1 0x7fffffff 0x26e3968c]}
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0 -1 -1 0xa6e3968c]}
  - name: S8 with a scalar of half+1
    given:
      a0: 0x6271a4b3b6038611
      tiles:
        T#1: {dtype: S8, rows: [112 127 -1 16]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [10 8 16 16]}
  - name: S16 with a scalar of 1
    given:
      a0: 0xe9a78e9ff96a0001
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 -6071]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0*4]}
  - name: S16 with a scalar of top-3
    given:
      a0: 0x64cf135dd6c57ffd
      tiles:
        T#1: {dtype: S16, rows: [32764 32765 32766 -1]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [32764 0 1 32764]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TREMS, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from 1.5: 1"
    given:
      a0: 0x9dd7986f3fc00000
      flags: inexact
      tiles:
        T#1: {dtype: HF32, rows: [1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1]}
  - name: "no flag from -nan: 0"
    given:
      a0: 0x431b7712ffc01000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from -2: -inf"
    given:
      a0: 0x788979e3c0000000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [-inf], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: "invalid from 3: snan"
    given:
      a0: 0xbf02393a40400000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 19
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 44 48 40 15 19}
    run: |
      BSTART.SFU TREMS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 6 10 2 15 0}
  - name: many rows and columns
    given:
      a0: 19
      tiles:
        T#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 49 14 13 20 19}
    run: |
      BSTART.SFU TREMS, U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 11 14 13 1 0}
  - name: no padding
    given:
      a0: -9
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -30 52 -15 -4
            -9 -30 52 -15
            -4 -9 -30 52
            -15 -4 -9 -30
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -3 -2 -6 -4
            0 -3 -2 -6
            -4 0 -3 -2
            -6 -4 0 -3
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 43
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 49 10 16 9 43}
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 6 10 16 9 0}
- rule: No integer divisor is zero
  breaks: divisor-nonzero
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          42 15 22
          12 20 45
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      a0: 0x100
      tiles:
        T#1:
          dtype: S8
          rows: |
            -10 52 21
            -43 40 -17
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero U64 divisor
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR, so a zero divisor
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -2]}
  run: |
    BSTART.SFU TREMS, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP32, rows: [nan nan]}
  cases:
  - name: a floating 0
    given: {a0: 0x1852d88200000000}
  - name: a floating -0
    given: {a0: 0x61b6252e80000000}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 0xffcd}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            -24 -34 -37
            -10 -2 -40
  - name: S16 padded with Max
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            -24 -34 -37
            -10 -2 -40
  - name: S16 padded with Min
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            -24 -34 -37
            -10 -2 -40
  - name: S16 padded with Null
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 -34 -37
            -10 -2 -40
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 18
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 25 43
            -22 10 -7
    run: |
      BSTART.SFU TREMS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    a0: 0xfff8
    tiles:
      T#1: {dtype: S16, rows: [59]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0xfff8
      tiles:
        T#1: {dtype: S16, rows: [59]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 0xffd0
      tiles:
        T#1: {dtype: S16, rows: [34 23 -55 56]}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-14 -25 -7 -40]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 33
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32 -11 42
            -58 -30 -38
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 45
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [12 46]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      a0: 0xb800
      tiles:
        T#1: none
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0xb800
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 -1.25 2.5
            -2 -1.5 _
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 23
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -15 45 39
            21 51 -19
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 53}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 20 30
            -54 -34 -33
            -54 -34 -33
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 20 30 30
            -54 -34 -33 -33
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [16 20 30], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            16 20 30
            -54 -34 -33
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            16 20 30
            65482 65502 65503
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 53
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 20 30
            -54 -34 -33
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      a0: 53
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 20 30
            -54 -34 -33
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.SFU TREMS, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    breaks: source-encodings-valid
    given:
      a0: 0xbfc00000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -2.5 3.5
            -2 1.25 0x3f800800
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -2.5 3.5
            -2 1.25 1.5
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 45
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            35 -16 43
            -54 21 -36
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
