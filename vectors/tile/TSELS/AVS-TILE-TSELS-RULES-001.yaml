id: AVS-TILE-TSELS-RULES-001
summary: "TSELS: the zero mask; awkward scalars; every bit of its operands; padding; a second type of code 0; missing and zero dimensions; default dimensions; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TSELS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 49}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 1, 0 0 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [23 40 6, 30 -14 49]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A set bit copies the tile's element and a clear one the scalar's low bits, exactly
  cases:
  - name: BF16 with a scalar of -0
    given:
      a0: 0x133fa6209bcd8000
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [snan 0xff7f 5.52e14]}
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [snan 0xff7f -0]}
  - name: BF16 with a scalar of tiny
    given:
      a0: 0xff8e1e78cd180001
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [inf 0 1.92e35]}
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [inf 0 9e-41]}
  - name: FP32 with a scalar of any
    given:
      a0: 0x62fad481726e9b11
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xffc00001 1 0x5aa69181]}
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0xffc00001 0x726e9b11 0x726e9b11]}
  - name: S16 with a scalar of top
    given:
      a0: 0x648a221317ae8000
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [256 -24514 1]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [256 -32768 -32768]}
  - name: S64 with a scalar of half-1
    given:
      a0: 0xffffffff
      tiles:
        T#1: {dtype: PRED, shape: [4, 4], rows: [0 1 0]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x6d6659745204d9df -2 0]}
    run: |
      BSTART.VEC TSELS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x00000000ffffffff -2 0x00000000ffffffff]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 1, 0 1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [16 41 -47, -8 3 36]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 41 -47, 0 3 0]}
- rule: Every bit of every operand counts
  given:
    tiles:
      U#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TSELS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 1 1 0 1 0]}
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 0x5555555555555555 0x8000000000000000 0x5555555555555555]}
  - name: alternate bits 2
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 0 1 1 0 1]}
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0 -1 0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 0xfff2
    tiles:
      T#1: {dtype: PRED, shape: [16, 4], rows: [0 0 1, 1 1 0]}
      U#1: {dtype: S16, shape: [16, 4], rows: [28 10 50, -22 15 -6], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-14 -14 50, -22 15 -14], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-14 -14 50, -22 15 -14], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-14 -14 50, -22 15 -14], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-14 -14 50, -22 15 -14]}
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: E5M2 padded with Max
    given:
      a0: 0xbd
      tiles:
        T#1: {dtype: PRED, shape: [128, 1], rows: [1]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-3]}
    run: |
      BSTART.VEC TSELS, E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-3], pad: 57344}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffc7
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 0, 1 1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [59 36 51, -48 33 27]}
    run: |
      BSTART.VEC TSELS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    a0: 8
    tiles:
      T#1: {dtype: PRED, shape: [64, 1], rows: [0]}
      U#1: {dtype: S16, shape: [64, 1], rows: [19]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      a0: 8
      tiles:
        T#1: {dtype: PRED, shape: [64, 1], rows: [0]}
        U#1: {dtype: S16, shape: [64, 1], rows: [19]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 0xffec
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-31 -5 -6 51]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-31 -5 -20 -20]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 34
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [11 -31 -53, 37 -14 32]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 59
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [43 -19]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The sources are row-major
  given: {a0: 0xffe7}
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], layout: ColumnMajor, rows: [0 1 0, 1 1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [45 39 -20, -47 -32 34]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 0, 1 1 0]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 39 -20, -47 -32 34]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], layout: ColumnMajor, rows: [0 1 0, 1 1 0]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 39 -20, -47 -32 34]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffc6}
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9, -17 -58 -9]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0 0, 1 0 1 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53 -53, -17 -58 -9 -9]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], capacity: 256, rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 8], rows: [12 -27 -53, -17 -58 -9]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: PRED, shape: [32, 4], capacity: 256, rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [32, 4], rows: [12 -27 -53, -17 -58 -9]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: U16, shape: [16, 4], rows: [12 65509 65483, 65519 65478 65527]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 0xffc6
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      a0: 0xffc6
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [12 -27 -53, -17 -58 -9]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  tags: [version-specific]
  cases:
  - name: second source with a spare bit set
    given:
      a0: 0x3f000000
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0, 0 1 1]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3.5 -1.5 -1.25, -0.5 -0.75 0x3f800001]}
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A scalar that is only copied may be any bits
  cases:
  - name: a raw scalar
    given:
      a0: 0x3f800001
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0, 0 1 1]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3.5 -1.5 -1.25, -0.5 -0.75 -2.5]}
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [3.5 0x3f800001 0x3f800001, 0x3f800001 -0.75 -2.5]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 0xffe8
      tiles:
        T#1: {dtype: PRED, shape: [2, 64], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-59 40 34, -15 5 16]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
