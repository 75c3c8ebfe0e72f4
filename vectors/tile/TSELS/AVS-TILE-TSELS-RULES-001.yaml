id: AVS-TILE-TSELS-RULES-001
summary: "TSELS: the zero mask; what it leaves alone; awkward scalars; every bit of its operands; padding; a second type of code 0; missing and zero dimensions; default dimensions; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TSELS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: PRED
      shape: [16, 4]
      rows: |
        1 1 1
        0 0 0
    U#1:
      dtype: S16
      rows: |
        -58 -41 47
        -59 -17 44
run: |
  BSTART.VEC TSELS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 49}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            23 40 6
            30 -14 49
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0xfff8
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
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 1
            1 0 0
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            25 -40 56
            -54 -38 48
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            25 -8 56
            -54 -8 -8
- rule: A set bit copies the tile's element and a clear one the scalar's low bits, exactly
  given:
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          0 1 0
          1 0 1
  cases:
  - name: BF16 with a scalar of tiny
    given:
      a0: 0x216aad2547450001
      tiles:
        U#1:
          dtype: BF16
          rows: |
            inf 0 -164864
            inf 0 -164864
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            9e-41 0 9e-41
            inf 9e-41 -164864
  - name: FP32 with a scalar of -inf
    given:
      a0: 0x9aeca06dff800000
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1
            0 1 0
        U#1:
          dtype: FP32
          rows: |
            0x7f7fffff -1e-45 1
            0x7f7fffff -1e-45 1
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0x7f7fffff -inf 1
            -inf -1e-45 -inf
  - name: FP32 with a scalar of any
    given:
      a0: 0xca54061de973a9f6
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 1 0
            0 0 1
        U#1:
          dtype: FP32
          rows: |
            0xffc00001 1 0x2602c16e
            0xffc00001 1 0x2602c16e
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0xffc00001 1 0xe973a9f6
            0xe973a9f6 0xe973a9f6 0x2602c16e
  - name: S16 with a scalar of half-1
    given:
      a0: 0xd7e6e46ea6c000ff
      tiles:
        U#1:
          dtype: S16
          rows: |
            -20962 -2 0
            -20962 -2 0
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            255 -2 255
            -20962 255 0
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 1 0
        U#1:
          dtype: S16
          rows: |
            11 8 12
            38 6 39
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            11 0 0
            38 6 0
- rule: Every bit of every operand counts
  given:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff
          0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff
  run: |
    BSTART.VEC TSELS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 1 0 1 0
            1 0 0 1 0 1
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 0x5555555555555555 0x8000000000000000 0x5555555555555555
            0x5555555555555555 0x5555555555555555 0x5555555555555555 -1 0x5555555555555555 0x7fffffffffffffff
  - name: alternate bits 2
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 0 0 1 1
            1 0 1 1 0 0
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0xaaaaaaaaaaaaaaaa*4 0x8000000000000000 0x7fffffffffffffff
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 0xfff5
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          1 1 0
          0 1 0
      U#1:
        dtype: S16
        pad: 32767
        rows: |
          -54 56 38
          -41 -30 -39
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
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -54 56 -11
            -11 -30 -11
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
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            -54 56 -11
            -11 -30 -11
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
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            -54 56 -11
            -11 -30 -11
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
        M#1:
          dtype: S16
          rows: |
            -54 56 -11
            -11 -30 -11
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: BF16 padded with Min
    given:
      a0: 0xbfa0
      tiles:
        T#1: {dtype: PRED, shape: [64, 1], rows: [1]}
        U#1: {dtype: BF16, rows: [-1.75]}
    run: |
      BSTART.VEC TSELS, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-1.75], pad: 0xff7f}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffe7
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            0 0 1
            1 1 0
        U#1:
          dtype: S16
          rows: |
            -57 51 -47
            58 42 45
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
  breaks: dimensions-nonzero
  given:
    a0: 0xffda
    tiles:
      T#1: {dtype: PRED, shape: [64, 1], rows: [1]}
      U#1: {dtype: S16, rows: [22]}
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
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0xffda
      tiles:
        T#1: {dtype: PRED, shape: [64, 1], rows: [1]}
        U#1: {dtype: S16, rows: [22]}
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
      a0: 21
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0 1]}
        U#1: {dtype: S16, rows: [-34 15 50 47]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-34 21 21 47]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 59
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 1 0
        U#1:
          dtype: S16
          rows: |
            -10 -34 9
            -25 32 -51
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 47
      tiles:
        T#1: {dtype: PRED, shape: [16, 4], rows: [1 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [20 -23]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The sources are row-major
  given:
    a0: 43
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        layout: ColumnMajor
        rows: |
          0 0 1
          1 0 1
      U#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          54 48 -45
          -18 56 -30
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    breaks: predicate-layout
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            54 48 -45
            -18 56 -30
  - name: second source column-major
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            0 0 1
            1 0 1
  - name: every source column-major
    breaks: source-row-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 47}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: predicate-region
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 1 1
            0 0 0
            0 0 0
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -58 -41 47
            -59 -17 44
            -59 -17 44
  - name: first source with another valid column
    breaks: predicate-region
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1*4
            0*4
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -58 -41 47 47
            -59 -17 44 44
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-58 -41 47], pad: 1}
  - name: first source with more physical columns
    breaks: predicate-shape
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          capacity: 256
          rows: |
            1 1 1
            0 0 0
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -58 -41 47
            -59 -17 44
  - name: first source with more physical rows
    breaks: predicate-shape
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          capacity: 256
          rows: |
            1 1 1
            0 0 0
  - name: second source with more physical rows
    breaks: predicate-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -58 -41 47
            -59 -17 44
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65478 65495 47
            65477 65519 44
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given: {a0: 47}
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
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given: {a0: 47}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  tags: [version-specific]
  breaks: source-encodings-valid
  cases:
  - name: second source with a spare bit set
    given:
      a0: 0xc0000000
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0
            0 1 1
        U#1:
          dtype: HF32
          rows: |
            1.25 -0.5 -1.5
            -0.75 -2 0x3f800001
    run: |
      BSTART.VEC TSELS, HF32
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
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0
            0 1 1
        U#1:
          dtype: HF32
          rows: |
            1.25 -0.5 -1.5
            -0.75 -2 1.75
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1.25 0x3f800001 0x3f800001
            0x3f800001 -2 1.75
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 19
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 64]
          rows: |
            0 1 1
            1 0 0
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -28 -47 -29
            25 14 18
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
