id: PTO-AVS-TILE-TCOLEXPANDMUL-TYPED-001
summary: "TCOLEXPANDMUL: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 8], rows: [0x3ff0000000000001 0x0010000000000000 0x3ff0000000000001 0 0x7fefffffffffffff 1, 0xbff0000000000003 0x0000000000000003 0x3ff8000000000001 -5e-324 -0.25 0, 5e-324 -0 0x000fffffffffffff snan 2 inf, 0x7fefffffffffffff 0xfff8000000000001 inf -inf 0 snan]}
        U#1: {dtype: FP64, shape: [2, 8], rows: [1.5 -0.5 0x3ff0000000000001 inf 5e-324 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP64, shape: [4, 8], rows: [0x3ff8000000000002 0x8008000000000000 0x3ff0000000000002 nan 0x3ccfffffffffffff nan, 0xbff8000000000004 -1e-323 0x3ff8000000000003 -inf -0 nan, 1e-323 0 0x0010000000000000 nan 1e-323 nan, inf nan inf -inf 0 nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0x3f800001 0x00800000 0x3f800001 0 0x7f7fffff 1, 0xbf800003 4e-45 0x3fc00001 -1e-45 -0.25 0, 1e-45 -0 0x007fffff snan 2 inf, 0x7f7fffff 0xffc00001 inf -inf 0 snan]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [1.5 -0.5 0x3f800001 inf 1e-45 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [0x3fc00002 0x80400000 0x3f800002 nan 0x34ffffff nan, 0xbfc00004 -3e-45 0x3fc00003 -inf -0 nan, 3e-45 0 0x00800000 nan 3e-45 nan, inf nan inf -inf 0 nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1.001 0x00800000 1.001 0 0x7f7fe000 1, -1.003 3e-41 1.501 -1e-41 -0.25 0, 1e-41 -0 0x007fe000 snan 2 inf, 0x7f7fe000 0xffc02000 inf -inf 0 snan]}
        U#1: {dtype: TF32, shape: [4, 8], rows: [1.5 -0.5 1.001 inf 1e-41 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], rows: [1.502 0x80400000 1.002 nan 0x3b7fe000 nan, -1.504 -2e-41 1.503 -inf -0 nan, 2e-41 0 0x00800000 nan 2e-41 nan, inf nan inf -inf 0 nan]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1.0005 0x00800000 1.0005 0 0x7f7ff000 1, -1.0015 2e-41 1.5005 -6e-42 -0.25 0, 6e-42 -0 0x007ff000 snan 2 inf, 0x7f7ff000 0xffc01000 inf -inf 0 snan]}
        U#1: {dtype: HF32, shape: [4, 8], rows: [1.5 -0.5 1.0005 inf 6e-42 0xffc01000]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: HF32, shape: [4, 8], rows: [1.501 0x80400000 1.001 nan 0x3afff000 nan, -1.502 -1e-41 1.5015 -inf -0 nan, 1e-41 0 0x00800000 nan 1e-41 nan, inf nan inf -inf 0 nan]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1.001 0x0400 1.001 0 65504 1, -1.003 2e-7 1.501 -6e-8 -0.25 0, 6e-8 -0 6.1e-5 snan 2 inf, 65504 0xfe01 inf -inf 0 snan]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [1.5 -0.5 1.001 inf 6e-8 0xfe01]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], rows: [1.502 0x8200 1.002 nan 0x1bff nan, -1.504 -1e-7 1.503 -inf -0 nan, 1e-7 0 0x0400 nan 1e-7 nan, inf nan inf -inf 0 nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1.01 0x0080 1.01 0 3.39e38 1, -1.02 3e-40 1.51 -9e-41 -0.25 0, 9e-41 -0 0x007f snan 2 inf, 3.39e38 0xffc1 inf -inf 0 snan]}
        U#1: {dtype: BF16, shape: [8, 8], rows: [1.5 -0.5 1.01 inf 9e-41 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: BF16, shape: [8, 8], rows: [0x3fc2 0x8040 0x3f82 nan 0.0311 nan, 0xbfc4 -2e-40 1.52 -inf -0 nan, 2e-40 0 0x0080 nan 2e-40 nan, inf nan inf -inf 0 nan]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1.125 0x08 1.125 0 448 1, -1.375 0x03 1.625 0x81 -0.25 0, 0x01 -0 0.014 nan 2 0, 448 0xff 0 -0 0 nan]}
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1.5 -0.5 1.125 0 0x01 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [1.75 0x84 1.25 0 0.875 nan, -2 0x82 1.875 -0 -0 nan, 0x02 0 0x08 nan 0x02 nan, nan nan 0 -0 0 nan]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1.25 6e-5 1.25 0 57344 1, -1.75 5e-5 1.75 -2e-5 -0.25 0, 2e-5 -0 5e-5 snan 2 inf, 57344 0xff inf -inf 0 snan]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1.5 -0.5 1.25 inf 2e-5 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [2 -3e-5 1.5 nan 0.875 nan, -2.5 -3e-5 2 -inf -0 nan, 3e-5 0 6e-5 nan 3e-5 nan, inf nan inf -inf 0 nan]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xbd897833f4fe60bd 1 0x8000000000000000 0x00000000ffffffff, 0x2d33b18382925aba 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 -2 1 0xd61c1bb4c8af5084, -1 0x00000000ffffffff -1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x83c4f93b9bcb204d 0x7fffffffffffffff -1 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xa2551118a179b8d9 0x7fffffffffffffff 0x8000000000000000 -1, 0x8875cebb20da89f2 1 0x8000000000000001 0x0000000100000000, 0 2 -1 0x9ecb6c38c8af5084, 0x7c3b06c46434dfb3 0x7fffffff00000001 1 0x0000000300000003]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x48d78ac7 1 0x80000000 65535, 0x6791a861 0x7fffffff 0x7fffffff 65536, 0 -2 1 0x1c325121, -1 65535 -1 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x05a1bf37 0x7fffffff -1 65537]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xa10049c1 0x7fffffff 0x80000000 -1, 0xb6ec8bd7 1 0x80000001 65536, 0 2 -1 0x6d535121, 0xfa5e40c9 0x7fff0001 1 196611]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-15762 1 -32768 255, 12998 32767 32767 256, 0 -2 1 27557, -1 255 -1 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-10556 32767 -1 257]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-12232 32767 -32768 -1, 25496 1 -32767 256, 0 2 -1 4261, 10556 32513 1 771]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [59 1 -128 15, -100 127 127 16, 0 -2 1 -53, -1 15 -1 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [80 127 -1 17]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [112 127 -128 -1, -64 1 -127 16, 0 2 -1 123, -80 113 1 51]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x44136628229884f6 1 0x8000000000000000 0x00000000ffffffff, 0xf85e378ea90d1798 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 0xfffffffffffffffe 1 0xb7d2415d33c3bfef, 0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0x529a89b4454e31b4 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x40204c1e55a492f8 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff, 0xcc2e56e38708aee0 1 0x8000000000000001 0x0000000100000000, 0 2 0xffffffffffffffff 0xeb96014c33c3bfef, 0xad65764bbab1ce4c 0x7fffffff00000001 1 0x0000000300000003]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x91ececd0 1 0x80000000 65535, 0xf062de5e 0x7fffffff 0x7fffffff 65536, 0 0xfffffffe 1 0xed822271, 0xffffffff 65535 0xffffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x77bb8068 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x6a983480 0x7fffffff 0x80000000 0xffffffff, 0x38035630 1 0x80000001 65536, 0 2 0xffffffff 0x0ff32271, 0x88447f98 0x7fff0001 1 196611]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [64839 1 32768 255, 63484 32767 32767 256, 0 65534 1 54220, 65535 255 65535 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [53249 32767 65535 257]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [44359 32767 32768 65535, 47100 1 32769 256, 0 2 65535 40908, 12287 32513 1 771]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [157 1 128 15, 92 127 127 16, 0 254 1 198, 255 15 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [22 127 255 17]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [126 127 128 255, 232 1 129 16, 0 2 255 38, 234 113 1 51]}
