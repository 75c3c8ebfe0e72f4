id: AVS-TILE-TMINS-RULES-001
summary: "TMINS: the zero mask; awkward scalars; numeric flags; every bit of its operands; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMINS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffd8}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-40 29 -27, 59 32 -43]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TMINS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64 with a scalar of -(1+ulp)
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TMINS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xbff0000000000001 0xbff0000000000001 -inf 0xbff0000000000001]}
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 inf snan]}
    run: |
      BSTART.VEC TMINS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [-0 0 0 0]}
  - name: FP32 with a scalar of nan
    given:
      a0: 0xa41489e47fc00001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0xffc00001 -inf 0x7fc00001]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [1 nan -inf nan]}
  - name: FP32 with a scalar of snan
    given:
      a0: 0x463b35fb7f800001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-1 0x7f7fffff inf 0x7fc00001]}
    run: |
      BSTART.VEC TMINS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [-1 0x7f7fffff inf nan]}
  - name: FP64 with a scalar of 1+ulp
    given:
      a0: 0x3ff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001]}
    run: |
      BSTART.VEC TMINS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [1 0x3ff0000000000001 0x3ff0000000000001 0x3ff0000000000001]}
  - name: S64 with a scalar of 1
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [-1 0 1 0x0000000100000000]}
    run: |
      BSTART.VEC TMINS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [-1 0 1 1]}
  - name: S16 with a scalar of half
    given:
      a0: 0x538e27691a150100
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [255 257 1 -256]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [255 256 1 -256]}
  - name: S8 with a scalar of top-2
    given:
      a0: 0x3cb86ff2bf76aa7e
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 125 -50 -1]}
    run: |
      BSTART.VEC TMINS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [126 125 -50 -1]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-58 -52 -30, -54 14 57]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-58 -52 -30, -54 0 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TMINS, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -0: -0"
    given:
      a0: 0x1b07db27cafd8000
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [64, 1], rows: [-0]}
  - name: "no flag from 1+ulp: -nan"
    given:
      a0: 0xc961a189538f3f81
      core_state: 0x400000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [0xffc1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [64, 1], rows: [1.01]}
  - name: "invalid from 0: snan"
    given:
      a0: 0x6a8421809b1f0000
      core_state: 0x800000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: BF16, shape: [64, 1], rows: [0]}
  - name: "invalid from snan: max"
    given:
      a0: 0xe8d9513eb8877f81
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [64, 1], rows: [3.39e38], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        U#1: {dtype: BF16, shape: [64, 1], rows: [3.39e38]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TMINS, S64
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
        U#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x5555555555555555]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa*4 0x8000000000000000 0xaaaaaaaaaaaaaaaa]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 0xffffffea
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 27 -39 25 24}
    run: |
      BSTART.VEC TMINS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -22 -39 -22 -22}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 0xffeb
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-28 -26 -48, 16 -39 10], pad: -32768}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMINS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-28 -26 -48, -21 -39 -21], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMINS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-28 -26 -48, -21 -39 -21], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMINS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-28 -26 -48, -21 -39 -21], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMINS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-28 -26 -48, -21 -39 -21]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: FP32 padded with Min
    given:
      a0: 0x40200000
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [-1.25]}
    run: |
      BSTART.VEC TMINS, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-1.25], pad: 0xff7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xfffb
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [25 -51 56, -13 -38 47]}
    run: |
      BSTART.VEC TMINS, S16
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
    a0: 0xfffb
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [30]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 0xfffb
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [30]}
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 37
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-6 52 19 -33]}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-6 37 19 -33]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 16
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 8 -48, -45 44 47]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 14
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 -15]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 41}
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 41
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 -12 16, -48 -51 _]}
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 41
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [10 30 -47, 44 58 -40]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffca}
  run: |
    BSTART.VEC TMINS, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [39 41 -43, -46 48 -26, -46 48 -26]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 41 -43 -43, -46 48 -26 -26]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [39 41 -43, -46 48 -26]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [39 41 65493, 65490 48 65510]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 0xffca
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 41 -43, -46 48 -26]}
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 0xffca
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [39 41 -43, -46 48 -26]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.VEC TMINS, HF32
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
      a0: 0x3f400000
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [-3.5 -1.5 -2, -2.5 1.75 0x3f800800]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [-3.5 -1.5 -2, -2.5 1.75 -1.25]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 42
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [28 38 -10, 23 48 42]}
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
