id: AVS-TILE-TSUBS-RULES-001
summary: "TSUBS: the zero mask; awkward scalars; numeric flags; every bit of its operands; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TSUBS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 23}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-31 22 -41, 44 -13 52]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP16 with a scalar of tiny
    given:
      a0: 0xb59288761e478001
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [1e-7 -6.1e-5 0 nan]}
  - name: FP64 with a scalar of -0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 1.5 inf]}
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 1.5 inf]}
  - name: FP32 with a scalar of max
    given:
      a0: 0x4ee2675aff7fffff
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x7f7fffff 0xff7fffff -inf snan]}
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [inf 0 -inf nan]}
  - name: FP32 with a scalar of -inf
    given:
      a0: 0xb9242d3b7f800000
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [inf 1 -inf 0x7fc00001]}
    run: |
      BSTART.VEC TSUBS, FP32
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
  - name: FP16 with a scalar of -nan
    given:
      a0: 0xba9d8727eba87e01
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1 0 inf snan]}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [nan*4]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  run: |
    BSTART.VEC TSUBS, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S32 with a scalar of top-1
    given:
      a0: 0x1168d7d87fffffff
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [1 0x7fffffff -2 65535]}
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0x80000002 0 0x7fffffff 0x80010000]}
  - name: S32 with a scalar of -1
    given:
      a0: 0x37375174ffffffff
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x80000000 0x7fffffff 1 -1]}
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0x80000001 0x80000000 2 0]}
  - name: S32 with a scalar of half+1
    given:
      a0: 0xc605ad6400010001
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [65535 65536 0x289fa5a7 3]}
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [-2 -1 0x289ea5a6 -65534]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-9 -30 7, 21 -42 15]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-9 -30 7, 21 -42 15]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TSUBS, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from max: -inf"
    given:
      a0: 0x75b9c4f3ff7ff000
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [-inf]}
  - name: "no flag from tiny: -nan"
    given:
      a0: 0xf8ffd37b80001000
      core_state: 0x200000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0xffc01000], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      a0: 0x42973a377f800000
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      a0: 0x29c3c7947fc01000
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [nan]}
  - name: "inexact from eps: 1"
    given:
      a0: 0x9fdb59b9b9800000
      core_state: 0x400000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [1], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [1]}
  - name: "overflow and inexact from max: max"
    given:
      a0: 0xeebc5d7eff7ff000
      core_state: 0x800000000
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [0x7f7ff000], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: HF32, shape: [32, 1], rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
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
        U#1: {dtype: S64, shape: [2, 8], rows: [0 0x5555555555555555 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaaa]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaab 0 0x5555555555555556 0x5555555555555555 0xd555555555555556 0xd555555555555555]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 0xffffffc5
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -11 -5 -38 -53}
    run: |
      BSTART.VEC TSUBS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 48 54 21 6}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 0xfff7
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-45 -6 21, 56 52 -15], pad: 32767}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-36 3 30, 65 61 -6], pad: 0}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-36 3 30, 65 61 -6], pad: 32767}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-36 3 30, 65 61 -6], pad: -32768}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-36 3 30, 65 61 -6]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      a0: 0x3fe00000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-0.5]}
    run: |
      BSTART.VEC TSUBS, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-2.25], pad: 0xff7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffdc
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 28 11, 48 -57 -45]}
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
  given:
    a0: 34
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-45]}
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
  cases:
  - name: no LB0
    given:
      a0: 34
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-45]}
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
      a0: 5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-37 24 -30 17]}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 19 -35 12]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 0xfffc
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [11 -19 6, -16 44 -33]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 0xfff9
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [29 -48]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 16}
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 16
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [34 38 -6, 5 19 _]}
    run: |
      BSTART.VEC TSUBS, S16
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
      a0: 0xffcb
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-53 -12 -39, 3 57 -6]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 31}
  run: |
    BSTART.VEC TSUBS, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -58 -38, -16 -2 34, -16 -2 34]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -58 -38 -38, -16 -2 34 34]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [35 -58 -38, -16 -2 34]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [35 65478 65498, 65520 65534 34]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 31
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -58 -38, -16 -2 34]}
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
  cases:
  - name: a larger destination
    given:
      a0: 31
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [35 -58 -38, -16 -2 34]}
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
    given:
      a0: 0x40600000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.75 -3.5 -3, 0.75 2.5 0x3f801000]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f801000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.75 -3.5 -3, 0.75 2.5 1.25]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 53
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [15 -26 -29, -44 9 53]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
