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
        T#1: {dtype: FP16, shape: [16, 4], rows: [0x0400 6e-8 1 -0, -1.003 1.001 6.1e-5 2, 0 65504 -0.25 -inf, 1.501 snan 1.001 0xfe01, 65504 inf -6e-8 inf, 0 snan 0 2e-7]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 1.5 0xfe01 -0.5, 1.5 1.5 1.001 6e-8, 6e-8 1.5 6e-8 inf, 1.001 inf 1.001 -0.5, 6e-8 1.001 inf 0xfe01, 0xfe01 0xfe01 inf -0.5]}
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
        M#1: {dtype: FP16, shape: [16, 4], rows: [0x8200 1e-7 nan 0, -1.504 1.502 0x0400 1e-7, 0 inf -0 -inf, 1.503 nan 1.002 nan, 0x1bff inf -inf nan, nan nan nan -1e-7]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0 0x007f -1.02 1.01, 1 -9e-41 9e-41 0, 0x0080 2 3.39e38 snan, snan -0.25 3e-40 0xffc1, 1.51 inf -0 3.39e38, -inf 1.01 inf 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xffc1 1.01 1.5 1.01, 0xffc1 inf 1.5 inf, -0.5 9e-41 9e-41 0xffc1, inf 9e-41 -0.5 -0.5, 1.01 1.01 -0.5 1.5, inf 1.5 0xffc1 9e-41]}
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
        M#1: {dtype: BF16, shape: [16, 4], rows: [nan 0x0080 0xbfc4 0x3f82, nan -inf 2e-40 nan, 0x8040 2e-40 0.0311 nan, nan -0 -2e-40 nan, 1.52 inf 0 inf, -inf 0x3fc2 nan 0]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 65535 0xadba0b07 0x7fffffff, 1 0 65536 0x80000000, 0xc447e61f -1 1 -2, 65535 0x15e4d9b1 3 -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [-1 0x7fffffff 0x984bd430 0x7fffffff, -1 0x984bd430 65537 -1, 65537 0x984bd430 0x7fffffff 0x7fffffff, 65537 0x984bd430 65537 -1]}
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x80000001 0x7fff0001 0x0710dd50 1, -1 0 65536 0x80000000, 0xaa66e61f 0x67b42bd0 0x7fffffff 2, -1 0x7e0a6530 196611 1]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32767 32767 3 1, 256 255 1 16138, -1 255 -1 16867, -32768 -21495 -2 0]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-1 32767 257 -1, 257 257 32767 8794, -1 32767 8794 257, -1 8794 32767 8794]}
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-32767 1 771 -1, 256 -1 32767 32132, 1 32513 -8794 9443, -32768 -21206 2 0]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [0 15 -110 1, -128 15 -28 127, -1 23 1 -1, -2 127 3 16]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-112 17 -112 -1, -1 127 17 127, -1 -112 127 -112, 127 -1 17 17]}
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [0 -1 32 -1, -128 113 36 1, 1 -16 127 112, 2 -127 51 16]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 3 0x80000000 65535, 0xffffffff 1 0 0xbd8b08f0, 65536 1 65535 0x7fffffff, 0x7fffffff 0x74eee944 0x722b5051 0xfffffffe]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 65537 0xffffffff 0x7fffffff, 0x4318dfc3 0x7fffffff 0x4318dfc3 0x4318dfc3, 65537 0xffffffff 65537 0x7fffffff, 0xffffffff 0x4318dfc3 65537 0x7fffffff]}
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [1 196611 0x80000000 0x7fff0001, 0xbce7203d 0x7fffffff 0 0x2430ded0, 65536 0xffffffff 0xffffffff 1, 0x80000001 0xd98deacc 0xc27c5051 2]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [255 0 32768 1, 65535 36259 65535 63703, 255 25085 3 32767, 256 65534 1 32767]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 54804 65535 32767, 65535 257 54804 54804, 257 54804 257 32767, 257 32767 65535 65535]}
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [32513 0 32768 32767, 1 12451 10732 10956, 65535 9668 771 1, 256 2 65535 32769]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [0 18 16 15, 127 1 254 1, 15 18 128 127, 255 192 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [72 72 17 17, 255 255 127 127, 127 17 255 127, 72 72 255 17]}
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [0 16 16 255, 129 255 2 127, 113 50 128 1, 184 0 1 51]}
- rule: TPARTMUL takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
    run: |
      BSTART.SFU TPARTMUL, TF32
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
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.SFU TPARTMUL, E8M0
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
