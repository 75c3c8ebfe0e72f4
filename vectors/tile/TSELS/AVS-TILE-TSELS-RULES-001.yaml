id: AVS-TILE-TSELS-RULES-001
summary: "TSELS: the zero mask; awkward scalars; padding; a second type of code 0; missing and zero dimensions; default dimensions; source layouts; operand shapes and types; invalid encodings; the destination's size"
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
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 34
    tiles:
      T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 1, 0 1 0]}
      U#1: {dtype: S16, shape: [16, 4], rows: [18 36 -27, -48 -11 -2], pad: 32767}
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
        M#1: {dtype: S16, shape: [16, 4], rows: [34 36 -27, 34 -11 34], pad: 0}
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
        M#1: {dtype: S16, shape: [16, 4], rows: [34 36 -27, 34 -11 34], pad: 32767}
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
        M#1: {dtype: S16, shape: [16, 4], rows: [34 36 -27, 34 -11 34], pad: -32768}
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
        M#1: {dtype: S16, shape: [16, 4], rows: [34 36 -27, 34 -11 34]}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffca
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [10 50 -22, -15 6 -19]}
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
    a0: 5
    tiles:
      T#1: {dtype: PRED, shape: [64, 1], rows: [1]}
      U#1: {dtype: S16, shape: [64, 1], rows: [5]}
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
      a0: 5
      tiles:
        T#1: {dtype: PRED, shape: [64, 1], rows: [1]}
        U#1: {dtype: S16, shape: [64, 1], rows: [5]}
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
      a0: 0xffdb
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [44 -2 12 -57]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [44 -37 -37 -57]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 22
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [0 1 1, 0 1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [42 45 54, 8 -52 19]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 0xffcb
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [51 46]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The sources are row-major
  cases:
  - name: second source column-major
    given:
      a0: 34
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [11 -31 -53, 37 -14 32]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffe0}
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
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20, -49 -42 20]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 1, 0 0 1 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22 -22, -49 -42 20 20]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], capacity: 256, rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 8], rows: [21 18 -22, -49 -42 20]}
  - name: first source with more physical rows
    given:
      tiles:
        T#1: {dtype: PRED, shape: [32, 4], capacity: 256, rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20]}
  - name: second source with more physical rows
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [32, 4], rows: [21 18 -22, -49 -42 20]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: U16, shape: [16, 4], rows: [21 18 65514, 65487 65494 20]}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      a0: 0xffe0
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [21 18 -22, -49 -42 20]}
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
      a0: 0xbfe00000
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0, 0 1 1]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0.5 3.5 2.5, 2 0.75 0x3f800001]}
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
        U#1: {dtype: TF32, shape: [8, 4], rows: [0.5 3.5 2.5, 2 0.75 -3]}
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
        M#1: {dtype: TF32, shape: [8, 4], rows: [0.5 0x3f800001 0x3f800001, 0x3f800001 0.75 -3]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 0xffce
      tiles:
        T#1: {dtype: PRED, shape: [2, 64], rows: [1 0 0, 0 1 1]}
        U#1: {dtype: S16, shape: [2, 64], rows: [-37 15 -18, -5 -13 -44]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
