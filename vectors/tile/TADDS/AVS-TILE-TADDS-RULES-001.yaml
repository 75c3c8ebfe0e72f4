id: AVS-TILE-TADDS-RULES-001
summary: "TADDS: the zero mask; awkward scalars; numeric flags; every bit of its operands; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TADDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xfff1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 -9 -48, 32 -36 59]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 with a scalar of tiny
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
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
        U#1: {dtype: FP64, shape: [4, 4], rows: [1e-323 0x800fffffffffffff 0 nan]}
  - name: FP64 with a scalar of -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 1.5 inf]}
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
        U#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 1.5 inf]}
  - name: FP16 with a scalar of max
    given:
      a0: 0x5230961114c77bff
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [65504 -65504 -inf snan]}
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [inf 0 -inf nan]}
  - name: FP32 with a scalar of -inf
    given:
      a0: 0x231243c1ff800000
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [inf 1 -inf 0x7fc00001]}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [nan -inf -inf nan]}
  - name: BF16 with a scalar of -nan
    given:
      a0: 0x1de3ae6e43f4ffc1
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 0 inf snan]}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [nan*4]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S16 with a scalar of top-1
    given:
      a0: 0xd7fe9902899f7fff
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 32767 -2 255]}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-32768 -2 32765 -32514]}
  - name: S16 with a scalar of -1
    given:
      a0: 0x106e9253171ffff
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32768 32767 1 -1]}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 32766 0 -2]}
  - name: S64 with a scalar of half+1
    given:
      a0: 0x100000001
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x00000000ffffffff 0x0000000100000000 0x5cd6d16a322dca25 3]}
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0x0000000200000000 0x0000000200000001 0x5cd6d16b322dca26 0x0000000100000004]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-58 20 -15, 6 24 9]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 20 -15, 6 24 9]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TADDS, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -0: 0"
    given:
      a0: 0x8543329dac04cd80
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0]}
  - name: "no flag from -nan: inf"
    given:
      a0: 0xa5d914f606571fff
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      a0: 0x8270dc0d8d9fd9fc
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      a0: 0x8dd86a6ac149b2ff
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "inexact from eps: 1+ulp"
    given:
      a0: 0x3614637c1398d730
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1.25], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [1.5]}
  - name: "overflow and inexact from max: max"
    given:
      a0: 0xda63d1d522bb7a7b
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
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
        U#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa -1 0x5555555555555555 0x5555555555555554 0xd555555555555555 0xd555555555555554]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [-1 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaa9]}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 12
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [15 -40 12, -47 27 -35]}
    run: |
      BSTART.VEC TADDS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    a0: 0xfff0
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [2]}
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
  cases:
  - name: no LB0
    given:
      a0: 0xfff0
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [2]}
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
      a0: 19
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 52 54 29]}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [58 71 73 48]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 47
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [16 -13 5, -37 -17 2]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 0xfff4
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -57]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 27}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      a0: 27
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [9 48 -16, -51 -56 _]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      a0: 0xffca
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [21 17 54, 26 -36 -32]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 58}
  run: |
    BSTART.VEC TADDS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 -12 25, 21 36 20, 21 36 20]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 -12 25 25, 21 36 20 20]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [33 -12 25, 21 36 20]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [33 65524 25, 21 36 20]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 58
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 -12 25, 21 36 20]}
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
  cases:
  - name: a larger destination
    given:
      a0: 58
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 -12 25, 21 36 20]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.VEC TADDS, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    given:
      a0: 0x3fa00000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-0.5 -1.75 -1.5, 2 1.25 0x3f801000]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f801000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-0.5 -1.75 -1.5, 2 1.25 3]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 59
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-8 -3 -19, -31 45 21]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
