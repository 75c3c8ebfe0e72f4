id: AVS-TILE-TADDS-RULES-001
summary: "TADDS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TADDS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [47]}
run: |
  BSTART.VEC TADDS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xfff1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -9 -48
            32 -36 59
    run: |
      BSTART.VEC TADDS, S16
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
      BSTART.VEC TADDS, S16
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
      a0: 0xffe7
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
            5 -4 -24
            39 22 -15
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TADDS, S16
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
            -20 -29 -49
            14 -3 -40
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  run: |
    BSTART.VEC TADDS, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 with a scalar of -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: FP64, rows: [-0 0 1.5 inf]}
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0 0 1.5 inf]}
  - name: FP32 with a scalar of max
    given:
      a0: 0x5cd6d16a7f7fffff
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff -inf snan]}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [inf 0 -inf nan]}
  - name: FP16 with a scalar of -inf
    given:
      a0: 0x125634f6d8a1fc00
      tiles:
        T#1: {dtype: FP16, rows: [inf 1 -inf 0x7e01]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [nan -inf -inf nan]}
  - name: FP16 with a scalar of 0
    given:
      a0: 0xb43f1cc8a69e0000
      tiles:
        T#1: {dtype: FP16, rows: [-0 0 -1.5 -65504]}
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0 0 -1.5 -65504]}
  - name: FP16 with a scalar of -nan
    given:
      a0: 0x45067f1c236efe01
      tiles:
        T#1: {dtype: FP16, rows: [1 0 inf snan]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [nan*4]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S8 with a scalar of -1
    given:
      a0: 0x14873a6f27a11bff
      tiles:
        T#1: {dtype: S8, rows: [-128 127 1 -1]}
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [127 126 0 -2]}
  - name: S16 with a scalar of half+1
    given:
      a0: 0x4080cb6e89210101
      tiles:
        T#1: {dtype: S16, rows: [255 256 -32731 3]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [512 513 -32474 260]}
  - name: S32 with a scalar of any
    given:
      a0: 0x4c4df080dece71c6
      tiles:
        T#1: {dtype: S32, rows: [0xb9b4793e 0x4ffe2ffe 0x75c2ce75 0x62049818]}
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x9882eb04 0x2ecca1c4 0x5491403b 0x40d309de]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 -42 -51
            -50 -21 27
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            5 -42 -51
            -50 -21 27
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [inf], pad: snan}
  run: |
    BSTART.VEC TADDS, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -0: inf"
    given: {a0: 0x85defc7aced98680, flags: inexact}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [inf]}
  - name: "no flag from tiny: -nan"
    given:
      a0: 0x8270dc0d8d9fd901
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [0xff], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from -inf: inf"
    given: {a0: 0x339fafd5c65a2efc, flags: overflow}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from max: snan"
    given:
      a0: 0xc46860b18ae7707b
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "inexact from eps: -(1+2ulp)"
    given:
      a0: 0xd1bbd8ef4e80c530
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [-1.5], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-1.5]}
  - name: "overflow and inexact from max: max"
    given:
      a0: 0x89d46a60ede8977b
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [57344], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TADDS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given: {a0: 0x5555555555555555}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xaaaaaaaaaaaaaaaa -1 0x5555555555555555 0x5555555555555554 0xd555555555555555 0xd555555555555554]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-1 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaa9]}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  given:
    a0: 59
    tiles:
      T#1:
        dtype: S16
        rows: |
          -3 19 -31
          16 -13 5
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR FP64
    run: |
      BSTART.VEC TADDS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
  - name: and the sources' size
    run: |
      BSTART.VEC TADDS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given: {a0: 0xffcb}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TADDS, S16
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
    given: {a0: 0xffcb}
    run: |
      BSTART.VEC TADDS, S16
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
      a0: 8
      tiles:
        T#1: {dtype: S16, rows: [7 -35 -57 -38]}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [15 -27 -49 -30]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 18
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 49 -39
            29 -44 -48
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 0xffd5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [2 7]}
    run: |
      BSTART.VEC TADDS, S16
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
      a0: 0xffe3
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0xffe3
      tiles:
        T#1:
          dtype: S16
          rows: |
            -54 -7 33
            -12 25 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 0xfff4
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            45 -58 -9
            -33 -14 -2
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffcb}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 3 49
            -12 6 19
            -12 6 19
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 3 49 49
            -12 6 19 19
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [14 3 49], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            14 3 49
            -12 6 19
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            14 3 49
            65524 6 19
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 0xffcb
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 3 49
            -12 6 19
    run: |
      BSTART.VEC TADDS, S16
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
      a0: 0xffcb
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 3 49
            -12 6 19
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.VEC TADDS, HF32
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
      a0: 0xc0000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2.5 -2 -0.75
            3.5 0.5 0x3f800001
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2.5 -2 -0.75
            3.5 0.5 -1.5
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 40
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -57 14 -23
            -48 -24 3
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
