id: AVS-TILE-TREM-TYPES-001
summary: "TREM: the types that it takes"
instruction: TREM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [-5 5e-324 5 7, -0.5 256 snan inf, snan 1 0x7ff8000000000001 -5e-324, 2e-323 0 inf 1, -1.25 -0 inf 0.5, 1 0x0010000000000000 -7 0xfff8000000000001]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [1.5 0x0000000000000003 1.5 -2, 1.5 3 0xfff8000000000001 0xfff8000000000001, 3 0 0 0x0000000000000003, 0x0000000000000003 0xfff8000000000001 3 1.5, -2 0 0 -2, 0xfff8000000000001 0x0000000000000003 -2 3]}
    run: |
      BSTART.SFU TREM, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [1 5e-324 0.5 -1, 1 1 nan nan, nan nan nan 1e-323, 5e-324 nan nan 1, -1.25 nan nan -1.5, nan 5e-324 -1 nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 -5 -1.25 snan, 7 1 0x7fc00001 -7, 0xffc00001 -0.5 1 6e-45, 0 -1e-45 inf snan, -0 5 0x00800000 inf, 256 inf 0.5 1]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [4e-45 1.5 -2 3, -2 0 0 -2, 3 1.5 0xffc00001 4e-45, 0xffc00001 4e-45 0xffc00001 0xffc00001, 0 1.5 4e-45 0, 3 3 -2 1.5]}
    run: |
      BSTART.SFU TREM, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 1 -1.25 nan, -1 nan nan -1, nan 1 nan 1e-45, nan 3e-45 nan nan, nan 0.5 3e-45 nan, 1 nan -1.5 1]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1e-41 inf 0x00800000 inf, snan 0x7fc02000 256 -5, 5e-41 1e-41 -1.25 5, 1 -0.5 -0 0, 7 inf 1 0xffc02000, -7 0.5 snan 1]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [3e-41 3 3e-41 0xffc02000, 0xffc02000 0 3 1.5, 3e-41 3e-41 -2 1.5, 1.5 1.5 0 0xffc02000, -2 0 0xffc02000 3, -2 -2 3 0]}
    run: |
      BSTART.SFU TREM, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [2e-41 nan 1e-41 nan, nan nan 1 1, 1e-41 1e-41 -1.25 0.5, 1 1 nan nan, -1 nan nan nan, -1 -1.5 nan nan]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xffc01000 6e-42 1 inf, snan -1.25 0.5 snan, -7 1 0x00800000 0, -6e-42 -0.5 0x7fc01000 5, 256 -0 7 inf, 2.3e-41 1 inf -5]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [3 2e-41 0 0xffc01000, 0xffc01000 -2 -2 3, -2 1.5 2e-41 0xffc01000, 2e-41 1.5 0 1.5, 3 0 -2 0, 2e-41 0xffc01000 3 1.5]}
    run: |
      BSTART.SFU TREM, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [nan 6e-42 nan nan, nan -1.25 -1.5 nan, -1 1 1e-41 nan, 1e-41 1 nan 0.5, 1 nan -1 nan, 6e-42 nan nan 1]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [snan -1.25 inf inf, 0xfe01 5 -7 -5, 1 1 -0.5 6e-8, 0x7e01 1 snan inf, 0x0400 2.4e-7 0 0.5, 7 256 -0 -6e-8]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [3 -2 0 0xfe01, 3 1.5 -2 1.5, 0xfe01 0 1.5 2e-7, 0 1.5 0xfe01 3, 2e-7 2e-7 0xfe01 -2, -2 3 0 2e-7]}
    run: |
      BSTART.SFU TREM, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [nan -1.25 nan nan, nan 0.5 -1 1, nan nan 1 6e-8, nan 1 nan nan, 6e-8 6e-8 nan -1.5, -1 1 nan 1e-7]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 -9e-41 inf inf, -7 4e-40 -5 256, -0 7 0 0xffc1, -0.5 0x0080 1 1, snan 9e-41 0x7fc1 inf, 5 0.5 -1.25 snan]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [1.5 3e-40 0xffc1 0, -2 3e-40 1.5 3, 0 -2 0xffc1 3, 1.5 3e-40 0 0xffc1, 0xffc1 3e-40 0 3, 1.5 -2 -2 3]}
    run: |
      BSTART.SFU TREM, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [1 2e-40 nan nan, -1 9e-41 1 1, nan -1 nan nan, 1 2e-40 nan nan, nan 9e-41 nan nan, 0.5 -1.5 -1.25 nan]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [256 0x08 0 -1.25, 1 0.5 0x04 0, -5 -7 0x01 -0.5, nan -0 0xff 5, 1 0 nan 0x81, nan 7 0 1]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [3 0x03 3 -2, 1.5 -2 0x03 0xff, 1.5 -2 0x03 1.5, 0 0 3 1.5, 0 0 3 0x03, 0xff -2 0xff 0xff]}
    run: |
      BSTART.SFU TREM, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [1 0x02 0 -1.25, 1 -1.5 0x01 nan, 1 -1 0x01 1, nan nan nan 0.5, nan nan nan 0x02, nan -1 nan nan]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0.5 -0 snan 1, 5 inf 1 0xff, 0 256 -5 -0.5, 6e-5 0x7f 1 6e-5, -2e-5 7 -7 inf, inf 2e-5 snan -1.25]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [-2 0 0xff 1.5, 1.5 0 0 3, 0xff 3 1.5 1.5, 5e-5 0 0xff 5e-5, 5e-5 -2 -2 3, 0xff 5e-5 3 -2]}
    run: |
      BSTART.SFU TREM, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x100000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [-1.5 nan nan 1, 0.5 nan nan nan, nan 1 1 1, 2e-5 nan nan 2e-5, 3e-5 -1 -1 nan, nan 2e-5 nan -1.25]}
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x2b3e8171d3f0bd40 6 8 7, 0x0000000100000000 0xffffffffffffffff 0xfffffffffffffffe 0x7fffffffffffffff, 0x7fffffffffffffff 0 0x8000000000000000 0x8000000000000000, 0xfffffffffffffff9 0x7fffffffffffffff 0xfffffffffffffff8 0x6990a41b91b59249, 0xffffffffffffffff 0xb9f81ae4cbee1317 0xffffffffffffffff 0x8000000000000000]}
        U#1: {dtype: U64, shape: [8, 4], rows: [0x8000000000000000 0xfffffffffffffffd 0xfffffffffffffffd 3, 0x0000000100000001 0x8000000000000000 0xfffffffffffffffd 0x0000000100000001, 0x8000000000000000 0xffffffffffffffff 3 0xffffffffffffffff, 3 0xffffffffffffffff 0xfffffffffffffffd 3, 0xffffffffffffffff 0x0000000100000001 0x0000000100000001 0x8000000000000000]}
    run: |
      BSTART.SFU TREM, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 4], rows: [0x2b3e8171d3f0bd40 6 8 1, 0x0000000100000000 0x7fffffffffffffff 1 0x0000000080000000, 0x7fffffffffffffff 0 2 0x8000000000000000, 0 0x7fffffffffffffff 0xfffffffffffffff8 1, 0 0x0000000011f5f833 0 0]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0 0xca4b4acd 0xffffffff, 0xfffffff8 0x7fffffff 0x80000000 0xfffffff9, 0x80000000 0xffffffff 0xb83eede2 0xffffffff, 6 0x80000000 0x7fffffff 7, 0xfffffffe 0x2b853fac 65536 8]}
        U#1: {dtype: U32, shape: [8, 4], rows: [65537 0xffffffff 65537 0xffffffff, 0xfffffffd 0xffffffff 0xffffffff 3, 3 65537 3 0x80000000, 0xfffffffd 0x80000000 0x80000000 3, 0xfffffffd 0x80000000 65537 0xfffffffd]}
    run: |
      BSTART.SFU TREM, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [32768 0 32899 0, 0xfffffff8 0x7fffffff 0x80000000 0, 2 0 1 0x7fffffff, 6 0 0x7fffffff 1, 1 0x2b853fac 65536 8]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [32768 6 65535 65534, 8 0 256 59785, 65529 32767 32767 43459, 32768 65535 65528 7, 65535 32767 6700 32768]}
        U#1: {dtype: U16, shape: [16, 4], rows: [3 65533 65535 65533, 65533 65535 257 3, 3 65535 257 257, 65535 257 65533 3, 32768*4]}
    run: |
      BSTART.SFU TREM, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [2 6 0 1, 8 0 256 1, 0 32767 128 26, 32768 0 65528 1, 32767 32767 6700 0]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [125 6 128 127, 255 16 7 127, 128 254 9 248, 7 255 0 255, 8 127 249 128]}
        U#1: {dtype: U8, shape: [32, 4], rows: [3 253 128 17, 255 17 128 128, 255 253 17 253, 3 128 255 17, 253 255 3 3]}
    run: |
      BSTART.SFU TREM, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [2 6 0 8, 0 16 7 127, 128 1 9 248, 1 127 0 0, 8 127 0 2]}
- rule: TREM takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.SFU TREM, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.SFU TREM, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TREM, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
