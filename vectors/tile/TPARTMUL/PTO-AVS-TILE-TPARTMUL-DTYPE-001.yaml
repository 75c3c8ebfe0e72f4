id: PTO-AVS-TILE-TPARTMUL-DTYPE-001
summary: "TPARTMUL: the types that it takes"
instruction: TPARTMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xbf800003 0x3f800001 0x7f7fffff 0x3fc00001, 2 inf 0xffc00001 1, 0 0 0x00800000 1e-45, -0.25 snan inf 4e-45, snan -0 -1e-45 0x007fffff, 0 0x3f800001 -inf 0x7f7fffff]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [1.5 0x3f800001 1.5 0x3f800001, 1e-45 0xffc00001 -0.5 0xffc00001, 0xffc00001 inf -0.5 1.5, 1e-45 inf 0x3f800001 -0.5, 0xffc00001 -0.5 inf 0x3f800001, 1e-45 1.5 inf 1e-45]}
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0xbfc00004 0x3f800002 inf 0x3fc00003, 3e-45 nan nan nan, nan nan 0x80400000 3e-45, -0 nan inf -3e-45, nan 0 -inf 0x00800000, 0 0x3fc00002 -inf 0x34ffffff]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.003 0x0400 6e-8 1, -0 snan 1.001 6.1e-5, -0.25 1.001 snan -inf, 65504 65504 2 inf, 0xfe01 0 inf 2e-7, 0 -6e-8 1.501 0]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.5 -0.5 1.5 0xfe01, -0.5 0xfe01 1.5 1.001, 6e-8 1.001 inf inf, 1.5 6e-8 6e-8 1.001, -0.5 6e-8 0xfe01 -0.5, inf inf 1.001 0xfe01]}
    run: |
      BSTART.SFU TPARTMUL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [-1.504 0x8200 1e-7 nan, 0 nan 1.502 0x0400, -0 1.002 nan -inf, inf 0x1bff 1e-7 inf, nan 0 nan -1e-7, nan -inf 1.503 nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.01 0 0x007f 3e-40, -inf 0 -1.02 1.01, 3.39e38 -0 -0.25 2, inf snan 9e-41 -9e-41, inf 0xffc1 1.51 3.39e38, 1 snan 0x0080 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [1.5 9e-41 1.01 -0.5, inf 0xffc1 1.5 1.01, 9e-41 -0.5 9e-41 9e-41, 1.01 inf 1.5 inf, 0xffc1 -0.5 1.01 1.5, 0xffc1 0xffc1 -0.5 inf]}
    run: |
      BSTART.SFU TPARTMUL, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x3fc2 0 0x0080 -2e-40, -inf nan 0xbfc4 0x3f82, 0.0311 0 -0 2e-40, inf nan 2e-40 -inf, nan nan 1.52 inf, nan nan 0x8040 nan]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x0a440012 0x7e44b539 1 0x7fffffff, 3 1 65536 65535, -1 0 0x7fffffff 0x80000000, 0xd97e4bd0 -2 65535 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0xfab9a2e9 0xfab9a2e9 0x7fffffff -1, 65537 -1 65537 0x7fffffff, -1 0xfab9a2e9 0x7fffffff -1, 65537 0x7fffffff 65537 0xfab9a2e9]}
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x00f17462 0x076802e1 0x7fffffff 0x80000001, 196611 -1 65536 0x7fff0001, 1 0 1 0x80000000, 0x254e4bd0 2 -1 0x05465d17]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [256 -1 32767 25281, 3 0 255 1, -32768 1 255 -1, -2 -14641 -1842 32767]}
        U#1: {dtype: S16, shape: [16, 4], rows: [257 -27687 32767 257, 257 -27687 257 32767, -1 -1 32767 -1, 32767 -27687 -27687 -1]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [256 27687 1 9153, 771 0 -1 32767, -32768 -1 32513 1, 2 25207 12446 -32767]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [3 0 -1 1, -2 127 115 15, -128 127 1 16, -1 15 17 -8]}
        U#1: {dtype: S8, shape: [32, 4], rows: [17 -21 -21 -1, 127 -1 -21 17, -1 127 127 17, -1 127 17 -21]}
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [51 0 21 -1, 2 -127 -111 -1, -128 1 127 16, 1 113 33 -88]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0xda3fb153 0x851010ce 0x7fffffff, 0x6c447592 0x7fffffff 3 1, 65535 65535 1 0x80000000, 0 0xfffffffe 0xffffffff 65536]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xd0af74f9 65537 0xd0af74f9 0xffffffff, 0xd0af74f9 0x7fffffff 65537 0x7fffffff, 0x7fffffff 65537 0xffffffff 0xffffffff, 0xd0af74f9 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x2f508b07 0x8b92b153 0x910fb05e 0x80000001, 0x52aa8302 1 196611 0x7fffffff, 0x7fff0001 0xffffffff 0xffffffff 0x80000000, 0 2 1 65536]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [1 32767 18673 65535, 256 32768 255 60428, 3 0 255 65534, 32767 65535 57589 1]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 65535 53173 65535, 257 65535 257 53173, 257 53173 32767 32767, 32767 53173 257 65535]}
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [32767 32769 29029 1, 256 32768 65535 39036, 771 0 32513 2, 1 12363 54773 65535]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [127 255 0 255, 63 3 1 16, 138 15 128 1, 254 15 45 127]}
        U#1: {dtype: U8, shape: [32, 4], rows: [255 255 141 141, 141 17 127 17, 17 17 255 255, 127 127 141 127]}
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [129 1 0 115, 179 51 127 16, 42 255 128 255, 2 113 201 1]}
- rule: TPARTMUL takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.SFU TPARTMUL, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5]}
    run: |
      BSTART.SFU TPARTMUL, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
        U#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.SFU TPARTMUL, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.SFU TPARTMUL, E2M3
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
      BSTART.SFU TPARTMUL, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TPARTMUL, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, shape: [16, 1], rows: [1]}
        U#1: {dtype: U64, shape: [16, 1], rows: [1]}
    run: |
      BSTART.SFU TPARTMUL, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, shape: [16, 1], rows: [1]}
        U#1: {dtype: S64, shape: [16, 1], rows: [1]}
    run: |
      BSTART.SFU TPARTMUL, S64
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
      BSTART.SFU TPARTMUL, S4X2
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
      BSTART.SFU TPARTMUL, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
