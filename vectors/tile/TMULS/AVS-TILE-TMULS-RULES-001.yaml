id: AVS-TILE-TMULS-RULES-001
summary: "TMULS: the zero mask; awkward scalars; numeric flags; every bit of its operands; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMULS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffd4}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 20 29, -6 4 24]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32 with a scalar of -0.5
    given:
      a0: 0x835641f3bf000000
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x00800000 4e-45 -0 0xffc00001]}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0x80400000 -3e-45 0 nan]}
  - name: FP32 with a scalar of 1+ulp
    given:
      a0: 0x1b47c003f800001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800001 0x3fc00001 0x007fffff inf]}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800002 0x3fc00003 0x00800000 inf]}
  - name: BF16 with a scalar of inf
    given:
      a0: 0x7f731798335e7f80
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0 -9e-41 snan -inf]}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [nan -inf nan -inf]}
  - name: BF16 with a scalar of tiny
    given:
      a0: 0x77d17df3b3160001
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [3.39e38 -0.25 2 0]}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [0.0311 -0 2e-40 0]}
  - name: FP64 with a scalar of -nan
    given:
      a0: 0xfff8000000000001
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [1 0 inf snan]}
    run: |
      BSTART.VEC TMULS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [nan*4]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S16 with a scalar of top-1
    given:
      a0: 0x70f2e47be4a97fff
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 32767 -2 255]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 1 2 32513]}
  - name: S16 with a scalar of -1
    given:
      a0: 0xbe08e764759ffff
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32768 32767 1 -1]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-32768 -32767 -1 1]}
  - name: S64 with a scalar of half+1
    given:
      a0: 0x100000001
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x00000000ffffffff 0x0000000100000000 0xe62d9dfd88866958 3]}
    run: |
      BSTART.VEC TMULS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [-1 0x0000000100000000 0x6eb4075588866958 0x0000000300000003]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 -28 -22, 7 -37 24]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TMULS, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from 1+ulp: inf"
    given:
      a0: 0xcaa018850cc7183d
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
  - name: "no flag from -nan: 0"
    given:
      a0: 0x404fd4ef63204dff
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      a0: 0xb930f5edd45fb37c
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [0], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from inf: snan"
    given:
      a0: 0x8e5a3e7e686e727c
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "inexact from 1+ulp: 1.5+ulp"
    given:
      a0: 0x8a036f5e32fa533d
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1.75], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2]}
  - name: "overflow and inexact from 1.5: max"
    given:
      a0: 0x7d69eecc9e28c3e
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
  - name: "underflow and inexact from 1.5: tiny"
    given:
      a0: 0x86fc3d697a322f3e
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [3e-5]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TMULS, S64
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
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8e38e38e38e38e39 0x1c71c71c71c71c72 0 0xaaaaaaaaaaaaaaab 0x8000000000000000 0x2aaaaaaaaaaaaaab]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x1c71c71c71c71c72 0x38e38e38e38e38e4 0 0x5555555555555556 0 0x5555555555555556]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 4
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -49 9 14 -35}
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -196 36 56 -140}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 19
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [56 -54 40, 49 55 -20], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [1064 -1026 760, 931 1045 -380], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [1064 -1026 760, 931 1045 -380], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [1064 -1026 760, 931 1045 -380], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMULS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [1064 -1026 760, 931 1045 -380]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      a0: 0x3fa00000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-0.5]}
    run: |
      BSTART.VEC TMULS, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-0.625], pad: 0x7f7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-38 -2 50, 26 40 -23]}
    run: |
      BSTART.VEC TMULS, S16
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
    a0: 0xffc7
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [24]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xffc7
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [24]}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 16
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [34 -33 22 -7]}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [544 -528 352 -112]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 0xffd5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 -11 21, 40 -18 -27]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 12
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-49 -8]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 5}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [54 13 -40, -19 20 _]}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xfff5
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-28 -27 18, 50 -37 -58]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 51}
  run: |
    BSTART.VEC TMULS, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -18 34, -39 -52 -24, -39 -52 -24]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -18 34 34, -39 -52 -24 -24]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [25 -18 34, -39 -52 -24]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [25 65518 34, 65497 65484 65512]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 51
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -18 34, -39 -52 -24]}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 51
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -18 34, -39 -52 -24]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.VEC TMULS, TF32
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
      a0: 0xc0200000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 2 -1.5, -0.5 3.5 0x3f801000]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f801000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 2 -1.5, -0.5 3.5 -0.75]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 44
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-4 5 37, 51 54 -41]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
