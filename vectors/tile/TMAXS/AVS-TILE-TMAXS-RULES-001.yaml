id: AVS-TILE-TMAXS-RULES-001
summary: "TMAXS: the zero mask; awkward scalars; numeric flags; every bit of its operands; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMAXS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffe2}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [40 -7 -50, -20 31 44]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: BF16 with a scalar of -(1+ulp)
    given:
      a0: 0xf7a20006d8dcbf81
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-1 -1.01 -inf 0xff81]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [-1 -1.01 -1.01 -1.01]}
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 inf snan]}
    run: |
      BSTART.VEC TMAXS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [0 0 inf 0]}
  - name: BF16 with a scalar of nan
    given:
      a0: 0x9fde152ea7747fc1
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 0xffc1 -inf 0x7fc1]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [1 nan -inf nan]}
  - name: BF16 with a scalar of snan
    given:
      a0: 0x9bc6a1861dc37f81
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-1 3.39e38 inf 0x7fc1]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [-1 3.39e38 inf nan]}
  - name: BF16 with a scalar of 1+ulp
    given:
      a0: 0x39e63a29dae23f81
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 0x3f82 1.01 0xffc1]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [1.01 0x3f82 1.01 1.01]}
  - name: S8 with a scalar of 1
    given:
      a0: 0xcf36fcadabcaae01
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-1 0 1 16]}
    run: |
      BSTART.VEC TMAXS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [1 1 1 16]}
  - name: S64 with a scalar of half
    given:
      a0: 0x100000000
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000]}
    run: |
      BSTART.VEC TMAXS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0x0000000100000000 0x0000000100000001 0x0000000100000000 0x0000000100000000]}
  - name: S16 with a scalar of top-2
    given:
      a0: 0x7c2729306a427ffe
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32767 32765 5894 -1]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 32766 32766 32766]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [55 -57 -54, -44 -32 -4]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [55 0 0, 0 0 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TMAXS, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -0: tiny"
    given:
      a0: 0x690a68d993968000
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [6e-8], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8]}
  - name: "no flag from nan: -nan"
    given:
      a0: 0x704e22aa40027e01
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      a0: 0x9ad45f517780bc01
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0xfc01], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-1.001]}
  - name: "invalid from snan: max"
    given:
      a0: 0xd9bffb371597c01
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [65504]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TMAXS, S64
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
        U#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555*5 0x7fffffffffffffff]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 8
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 10 -34 -30 -44}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 10 8 8 8}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 38
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-53 55 40, -54 -31 58], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [38 55 40, 38 38 58], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [38 55 40, 38 38 58], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [38 55 40, 38 38 58], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [38 55 40, 38 38 58]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: E4M3 padded with Min
    given:
      a0: 0xba
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [1.75]}
    run: |
      BSTART.VEC TMAXS, E4M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [128, 1], rows: [1.75], pad: -448}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xfffc
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [53 -57 8, -22 -10 35]}
    run: |
      BSTART.VEC TMAXS, S16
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
    a0: 10
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-46]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 10
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-46]}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 0xffeb
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 -36 -32 -57]}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -21 -21 -21]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 0xfff4
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [56 -47 32, -16 54 -59]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 0xffcf
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [47 12]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 0xffcd}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 0xffcd
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -12 -52, -44 -10 _]}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 18
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-23 -54 55, 53 -46 26]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 20}
  run: |
    BSTART.VEC TMAXS, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [30 39 -33, 24 -25 -35, 24 -25 -35]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 39 -33 -33, 24 -25 -35 -35]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [30 39 -33, 24 -25 -35]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [30 39 65503, 24 65511 65501]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 20
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 39 -33, 24 -25 -35]}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 20
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 39 -33, 24 -25 -35]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.VEC TMAXS, HF32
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
      a0: 0x40000000
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0.75 1.25 -2, 3 3.5 0x3f800800]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0.75 1.25 -2, 3 3.5 -1.5]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 34
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-21 54 57, -48 16 -37]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
