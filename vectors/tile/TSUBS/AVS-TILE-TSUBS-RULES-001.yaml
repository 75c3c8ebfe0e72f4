id: AVS-TILE-TSUBS-RULES-001
summary: "TSUBS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TSUBS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        47 18 43
        -42 51 27
run: |
  BSTART.VEC TSUBS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 23}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 22 -41
            44 -13 52
    run: |
      BSTART.VEC TSUBS, S16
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
      BSTART.VEC TSUBS, S16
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
      a0: 13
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
            -55 18 36
            -47 -44 -4
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TSUBS, S16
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
            -68 5 23
            -60 -57 -17
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  run: |
    BSTART.VEC TSUBS, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP32 with a scalar of -0
    given:
      a0: 0x2d9c186c00000000
      tiles:
        T#1: {dtype: FP32, rows: [-0 0 1.5 inf]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0 0 1.5 inf]}
  - name: FP32 with a scalar of max
    given:
      a0: 0xc605ad64ff7fffff
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff -inf snan]}
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [inf 0 -inf nan]}
  - name: FP64 with a scalar of -inf
    given:
      a0: 0x7ff0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [inf 1 -inf 0x7ff8000000000001]}
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [nan -inf -inf nan]}
  - name: BF16 with a scalar of 0
    given:
      a0: 0x4d8d14d5e1888000
      tiles:
        T#1: {dtype: BF16, rows: [-0 0 -1.5 0xff7f]}
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0 0 -1.5 0xff7f]}
  - name: FP32 with a scalar of -nan
    given:
      a0: 0xcc11e6897fc00001
      tiles:
        T#1: {dtype: FP32, rows: [1 0 inf snan]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [nan*4]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S16 with a scalar of -1
    given:
      a0: 0x5215de20c351ffff
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 1 -1]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32767 -32768 2 0]}
  - name: S32 with a scalar of half+1
    given:
      a0: 0x3730c18d00010001
      tiles:
        T#1: {dtype: S32, rows: [65535 65536 0x945f6380 3]}
    run: |
      BSTART.VEC TSUBS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-2 -1 0x945e637f -65534]}
  - name: S8 with a scalar of any
    given:
      a0: 0x39d53272a366653a
      tiles:
        T#1: {dtype: S8, rows: [30 -60 3 119]}
    run: |
      BSTART.VEC TSUBS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-28 -118 -55 61]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 -43 -50
            -25 28 -14
    run: |
      BSTART.VEC TSUBS, S16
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
            -24 -43 -50
            -25 28 -14
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TSUBS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -0: 0"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0]}
  - name: "no flag from -inf: nan"
    given:
      a0: 0x7ff0000000000000
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      a0: 0x7ff0000000000000
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from max: snan"
    given:
      a0: 0xffefffffffffffff
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [snan], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      a0: 0xbca0000000000000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0x3ff0000000000001], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x3ff0000000000002]}
  - name: "overflow and inexact from max: max"
    given:
      a0: 0xffefffffffffffff
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0x7fefffffffffffff], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TSUBS, S64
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
        U#1: {dtype: S64, rows: [0 0x5555555555555555 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaaa]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xaaaaaaaaaaaaaaab 0 0x5555555555555556 0x5555555555555555 0xd555555555555556 0xd555555555555555]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 48
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 38 53 25 27 48}
    run: |
      BSTART.VEC TSUBS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 246 5 233 235 0}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      a0: 0xc100
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 -0.75 -0.5 2 -2.5}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.25 1.75 2 4.5 0}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      a0: 15
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            35 57 10 53
            15 35 57 10
            53 15 35 57
            10 53 15 35
    run: |
      BSTART.VEC TSUBS, S64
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
            20 42 -5 38
            0 20 42 -5
            38 0 20 42
            -5 38 0 20
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 44
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 50 37 40 52 44}
    run: |
      BSTART.VEC TSUBS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 6 0xfffffffffffffff9 0xfffffffffffffffc 8 0}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 25}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSUBS, S16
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
            22 -7 18
            -67 26 2
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSUBS, S16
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
            22 -7 18
            -67 26 2
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSUBS, S16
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
            22 -7 18
            -67 26 2
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSUBS, S16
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
            22 -7 18
            -67 26 2
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      a0: 0x4200
      tiles:
        T#1: {dtype: FP16, rows: [-1.25]}
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-4.25], pad: 65504}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 4
      tiles:
        T#1:
          dtype: S16
          rows: |
            -42 -39 20
            11 -35 -2
    run: |
      BSTART.VEC TSUBS, S16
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
    a0: 45
    tiles:
      T#1: {dtype: S16, rows: [-59]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 45
      tiles:
        T#1: {dtype: S16, rows: [-59]}
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 0xfff7
      tiles:
        T#1: {dtype: S16, rows: [56 -52 15 -36]}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [65 -43 24 -27]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 -52 -47
            50 39 45
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 44
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-28 -11]}
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 0xffdc
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0xffdc
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 -23 -46
            55 36 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 54
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            19 48 5
            31 38 11
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 18}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 -20 4
            -24 -29 48
            -24 -29 48
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 -20 4 4
            -24 -29 48 48
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [36 -20 4], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            36 -20 4
            -24 -29 48
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            36 65516 4
            65512 65507 48
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 18
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 -20 4
            -24 -29 48
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 18
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 -20 4
            -24 -29 48
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.VEC TSUBS, TF32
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
      a0: 0xbf400000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5 2 3.5
            2.5 -1.25 0x3f801000
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f801000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5 2 3.5
            2.5 -1.25 -0.75
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 48
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -45 -15 9
            13 -53 -14
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
