id: AVS-TILE-TMINS-RULES-001
summary: "TMINS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMINS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: -32768
      rows: |
        21 42 -35
        -20 -58 -37
run: |
  BSTART.VEC TMINS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffd8}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -40 29 -27
            59 32 -43
    run: |
      BSTART.VEC TMINS, S16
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
      BSTART.VEC TMINS, S16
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
      a0: 0xffef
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
            -9 34 7
            11 43 55
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TMINS, S16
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
            -17 -17 -17
            -17 -17 -17
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  run: |
    BSTART.VEC TMINS, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: BF16 with a scalar of 0
    given:
      a0: 0xd297f52d26130000
      tiles:
        T#1: {dtype: BF16, rows: [-0 0 inf snan]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-0 0 0 0]}
  - name: FP32 with a scalar of nan
    given:
      a0: 0xec1930ff7fc00001
      tiles:
        T#1: {dtype: FP32, rows: [1 0xffc00001 -inf 0x7fc00001]}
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
        U#1: {dtype: FP32, rows: [1 nan -inf nan]}
  - name: BF16 with a scalar of snan
    given:
      a0: 0x7bc3924c90c87f81
      tiles:
        T#1: {dtype: BF16, rows: [-1 3.39e38 inf 0x7fc1]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-1 3.39e38 inf nan]}
  - name: FP32 with a scalar of tiny
    given:
      a0: 0xc2d9ccd200000001
      tiles:
        T#1: {dtype: FP32, rows: [0 1 3e-45 0xff7fffff]}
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
        U#1: {dtype: FP32, rows: [0 1e-45 1e-45 0xff7fffff]}
  - name: FP64 with a scalar of inf
    given:
      a0: 0x7ff0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [0x7fefffffffffffff inf -inf 0x7ff8000000000001]}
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
        U#1: {dtype: FP64, rows: [0x7fefffffffffffff inf -inf inf]}
  - name: S64 with a scalar of half
    given:
      a0: 0x100000000
      tiles:
        T#1: {dtype: S64, rows: [0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000]}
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
        U#1: {dtype: S64, rows: [0x00000000ffffffff 0x0000000100000000 1 0xffffffff00000000]}
  - name: S8 with a scalar of top-2
    given:
      a0: 0x171c705946a6667e
      tiles:
        T#1: {dtype: S8, rows: [127 125 19 -1]}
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
        U#1: {dtype: S8, rows: [126 125 19 -1]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 -26 48
            50 -37 -39
    run: |
      BSTART.VEC TMINS, S16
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
            0 -26 0
            0 -37 -39
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TMINS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -(1+ulp): -1"
    given:
      a0: 0xbff0000000000001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [-1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0xbff0000000000001]}
  - name: "no flag from nan: nan"
    given:
      a0: 0x7ff8000000000001
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from 0: snan"
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [snan], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: FP64, rows: [0]}
  - name: "invalid from snan: inf"
    given:
      a0: 0x7ff0000000000001
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: FP64, rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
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
        U#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x5555555555555555]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xaaaaaaaaaaaaaaaa*4 0x8000000000000000 0xaaaaaaaaaaaaaaaa]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 53
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 43 46 17 9 53}
    run: |
      BSTART.VEC TMINS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 43 46 17 9 53}
  - name: many rows and columns
    given:
      a0: 0xbd00
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 -3 1.5 3.5 -1.25}
    run: |
      BSTART.VEC TMINS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 -3 -1.25 -1.25 -1.25}
  - name: no padding
    given:
      a0: -36
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            40 -48 -5 -47
            -36 40 -48 -5
            -47 -36 40 -48
            -5 -47 -36 40
    run: |
      BSTART.VEC TMINS, S64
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
            -36 -48 -36 -47
            -36 -36 -48 -36
            -47 -36 -36 -48
            -36 -47 -36 -36
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 45
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 22 25 9 35 45}
    run: |
      BSTART.VEC TMINS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 22 25 9 35 45}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 33}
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
        U#1:
          dtype: S16
          pad: 0
          rows: |
            21 33 -35
            -20 -58 -37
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
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            21 33 -35
            -20 -58 -37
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
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            21 33 -35
            -20 -58 -37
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
        U#1:
          dtype: S16
          rows: |
            21 33 -35
            -20 -58 -37
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: E5M2 padded with Max
    given:
      a0: 66
      tiles:
        T#1: {dtype: E5M2, rows: [-2.5]}
    run: |
      BSTART.VEC TMINS, E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-2.5], pad: 57344}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 6
      tiles:
        T#1:
          dtype: S16
          rows: |
            36 17 58
            -16 37 -41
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
  breaks: dimensions-nonzero
  given:
    a0: 0xffef
    tiles:
      T#1: {dtype: S16, rows: [41]}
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
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0xffef
      tiles:
        T#1: {dtype: S16, rows: [41]}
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
      a0: 39
      tiles:
        T#1: {dtype: S16, rows: [21 -4 53 -14]}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [21 -4 39 -14]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 0xffe6
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -56 46
            59 44 -54
    run: |
      BSTART.VEC TMINS, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-39 -10]}
    run: |
      BSTART.VEC TMINS, S16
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
      a0: 0xffcd
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0xffcd
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 38 2
            -28 32 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 30
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            38 -58 -47
            -4 -37 -36
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xfff8}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 34 6
            -52 -19 -33
            -52 -19 -33
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 34 6 6
            -52 -19 -33 -33
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [-5 34 6], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -5 34 6
            -52 -19 -33
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65531 34 6
            65484 65517 65503
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 0xfff8
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 34 6
            -52 -19 -33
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
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      a0: 0xfff8
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 34 6
            -52 -19 -33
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
    breaks: source-encodings-valid
    given:
      a0: 0x3f400000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -0.75 1.5
            -1.75 0.5 0x3f800800
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 -0.75 1.5
            -1.75 0.5 3.5
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 0xffed
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            6 19 -52
            -38 -10 41
    run: |
      BSTART.VEC TMINS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
