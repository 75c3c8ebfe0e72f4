id: AVS-TILE-TDIV-TYPES-001
summary: "TDIV: the types that it takes"
instruction: TDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0 -5 0 0, 5e-324 0xfff8000000000001 5e-324 inf, 0x0000000000000003 snan 1 1, 0 snan 0x7ff8000000000001 0x7fefffffffffffff, 0xffefffffffffffff 2.5 inf -inf, -inf 1 1 0x0010000000000000]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [-2 3 5e-324 -0, -2 -2 5e-324 0xfff8000000000001, -2 0xfff8000000000001 inf 3, 0xfff8000000000001 -0 inf 5e-324, inf 3 inf -0, 5e-324 -0 0xfff8000000000001 3]}
    run: |
      BSTART.SFU TDIV, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [-0 0xbffaaaaaaaaaaaab 0 nan, -0 nan 1 nan, -1e-323 nan 0 0x3fd5555555555555, nan nan nan inf, -0 0x3feaaaaaaaaaaaab nan inf, -inf -inf nan 0x0005555555555555]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff7fffff 0xffc00001 0x7f7fffff -inf, inf 0 0 1, 0x00800000 -inf snan 1, 4e-45 inf -5 0, snan 1 2.5 1e-45, 1 1e-45 0 0x7fc00001]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [inf -2 1e-45 -0, inf -0 -2 3, 3 1e-45 0xffc00001 inf, -2 0xffc00001 3 1e-45, -0 -0 3 -2, 0xffc00001 1e-45 0xffc00001 inf]}
    run: |
      BSTART.SFU TDIV, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [-0 nan inf inf, nan nan -0 0x3eaaaaab, 0x002aaaab -inf nan 0, -3e-45 nan 0xbfd55555 0, nan -inf 0x3f555555 -0, nan 1 nan nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1 1e-41 1 0x7fc02000, 1e-41 0 -5 snan, 0x00800000 0xff7fe000 snan 1, 2.5 -inf inf -inf, 0 0x7f7fe000 0 0, 0xffc02000 1 inf 3e-41]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xffc02000 -2 3 inf, 1e-41 -0 3 -0, 3 inf 0xffc02000 inf, 3 -0 0xffc02000 1e-41, 0xffc02000 1e-41 1e-41 -2, -2 -0 inf -2]}
    run: |
      BSTART.SFU TDIV, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [nan -0 0.3333 nan, 1 nan -1.667 nan, 0x002aa000 -0 nan 0, 0.8335 inf nan -inf, nan inf 0 -0, nan -inf nan -2e-41]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [6e-42 0 -5 2e-41, inf 1 2.5 snan, 0x00800000 0 0 -inf, 1 0 1 6e-42, 0x7fc01000 -inf snan inf, 0x7f7ff000 0xff7ff000 0xffc01000 1]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [6e-42 -0 3 -2, 0xffc01000 inf 3 -0, 3 -2 0xffc01000 -0, 3 6e-42 0xffc01000 -2, inf 6e-42 0xffc01000 inf, 6e-42 inf -2 -0]}
    run: |
      BSTART.SFU TDIV, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [1 nan -1.6665 -1e-41, nan 0 0.8333 nan, 0x002ab000 -0 nan inf, 0.3334 0 nan -0, nan -inf nan nan, inf -0 nan -inf]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [snan -65504 1 inf, 0 0 1 -inf, 6e-8 0 65504 -inf, 0xfe01 0 2.5 1, 0x0400 0x7e01 2e-7 1, inf 6e-8 -5 snan]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0 inf 0xfe01 inf, 0xfe01 -0 3 6e-8, -2 6e-8 6e-8 -0, -2 -2 3 inf, 3 inf -2 -0, 0xfe01 6e-8 3 0xfe01]}
    run: |
      BSTART.SFU TDIV, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [nan -0 nan nan, nan nan 0.3333 -inf, -0 0 inf inf, nan -0 0.8335 0, 2.03e-5 nan -1e-7 -inf, nan 1 -1.667 nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 inf 1 -5, 0 9e-41 0 0x0080, 0 0 snan 9e-41, 1 3.39e38 0xff7f snan, 3e-40 inf -inf 0x7fc1, 2.5 0xffc1 -inf 1]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [3 inf inf 3, -0 -2 -2 3, 0xffc1 9e-41 0xffc1 9e-41, -0 9e-41 inf -0, -2 0xffc1 -0 inf, 3 -2 9e-41 0xffc1]}
    run: |
      BSTART.SFU TDIV, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0.334 nan 0 -1.664, nan -0 -0 0x002b, nan 0 nan 1, -inf inf -0 nan, -2e-40 nan inf nan, 0.832 nan -inf nan]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0 2.5 0x01 0x01, 0xff nan 0 448, 1 -0 0x03 -5, nan 0 -448 1, 0 1 0x08 nan, 0 0 -0 1]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [-2 3 -2 0x01, -2 -0 0xff 0x01, 3 0x01 -2 3, 0 0x01 0 0xff, 0 -0 3 0xff, 0xff -0 -0 0]}
    run: |
      BSTART.SFU TDIV, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [-0 0.8125 -0 1, nan*4, 0.34375 -0 0x82 -1.625, nan 0 nan nan, nan nan 0x03 nan, nan*4]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [5e-5 1 0 snan, -inf 0x7f inf 0xff, 1 0 2.5 snan, -57344 0 1 1, 6e-5 0 -5 57344, -inf 2e-5 2e-5 inf]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [-2 -0 2e-5 0xff, 2e-5 inf inf -2, inf -2 3 -0, inf 0xff 3 0xff, 3 -0 3 2e-5, -0 -2 2e-5 0xff]}
    run: |
      BSTART.SFU TDIV, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [-3e-5 -inf 0 nan, -inf nan nan nan, 0 -0 0.875 nan, -0 nan 0.3125 nan, 2e-5 nan -1.75 inf, inf -0 1 nan]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x9ca5d0c9d9200570 8 0x8000000000000000 0x8000000000000000, 0x0000000100000000 0x8000000000000000 0xfffffffffffffffe 0xffffffffffffffff, 0xfffffffffffffff9 0x7fffffffffffffff 0x12e52de37cd9a10f 6, 0x7fffffffffffffff 7 0xffffffffffffffff 0xfffffffffffffff8, 0xffffffffffffffff 0x7fffffffffffffff 0 0xaa42d57cc6ef5c4f]}
        U#1: {dtype: U64, shape: [8, 4], rows: [0x0000000100000001 0xfffffffffffffffd 0x8000000000000000 3, 0x0000000100000001 0xffffffffffffffff 0xfffffffffffffffd 0xffffffffffffffff, 3 0xffffffffffffffff 0x8000000000000000 0xfffffffffffffffd, 0x0000000100000001 3 0x8000000000000000 0xfffffffffffffffd, 0x0000000100000001 0x8000000000000000 0xffffffffffffffff 3]}
    run: |
      BSTART.SFU TDIV, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 4], rows: [0x000000009ca5d0c9 0 1 0x2aaaaaaaaaaaaaaa, 0 0 1 1, 0x5555555555555553 0 0 0, 0x000000007fffffff 2 1 0, 0x00000000ffffffff 0 0 0x38c0f1d4424fc96f]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0x80000000 0xffffffff 0x80000000, 8 0xffffffff 6 0xdaa76055, 0xfffffff8 0xfffffff9 0xffffffff 0x7fffffff, 0x7fffffff 0x4f3d1144 0x80000000 65536, 0x95eea4fc 0x7fffffff 0 7]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffd 3 0xffffffff 0xffffffff, 0xfffffffd 0x80000000 0xfffffffd 0x80000000, 0xfffffffd 3 65537 0xffffffff, 65537 3 0x80000000 65537, 65537 0x80000000 0xffffffff 3]}
    run: |
      BSTART.SFU TDIV, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [1 0x2aaaaaaa 1 0, 0 1 0 1, 0 0x55555553 65535 0, 32767 0x1a69b06c 1 0, 38382 0 0 2]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [256 65534 29510 32767, 65529 32767 56907 7, 0 56655 8 65535, 32768 32768 32767 32768, 65528 6 65535 65535]}
        U#1: {dtype: U16, shape: [16, 4], rows: [257 65533 257 32768, 3 257 32768 3, 65535 3 65533 65535, 65535 32768 65535 3, 65533 65533 257 32768]}
    run: |
      BSTART.SFU TDIV, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [0 1 114 0, 21843 127 1 2, 0 18885 0 1, 0 1 0 10922, 0 0 255 1]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [249 255 0 127, 128 127 154 8, 255 117 255 254, 16 128 6 127, 7 248 128 238]}
        U#1: {dtype: U8, shape: [32, 4], rows: [3 17 255 255, 128 128 17 253, 255 128 128 253, 17 3 253 17, 3 253 255 3]}
    run: |
      BSTART.SFU TDIV, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [83 15 0 0, 1 0 9 0, 1 0 1 1, 0 42 0 7, 2 0 0 79]}
- rule: TDIV takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.SFU TDIV, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TDIV, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TDIV, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
