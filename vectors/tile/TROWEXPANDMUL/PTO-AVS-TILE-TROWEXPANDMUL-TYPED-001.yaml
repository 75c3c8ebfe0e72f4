id: PTO-AVS-TILE-TROWEXPANDMUL-TYPED-001
summary: "TROWEXPANDMUL: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPANDMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff, 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001, 0x3ff0000000000001 0x3ff8000000000001 0x000fffffffffffff inf, 0 -5e-324 snan -inf, 0x7fefffffffffffff -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [1.5, -0.5, 0x3ff0000000000001, inf, 5e-324, 0xfff8000000000001]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [0x3ff8000000000002 0xbff8000000000004 1e-323 inf, 0x8008000000000000 -1e-323 0 nan, 0x3ff0000000000002 0x3ff8000000000003 0x0010000000000000 inf, nan -inf nan -inf, 0x3ccfffffffffffff -0 1e-323 0, nan*4], pad: 0}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800001 0xbf800003 1e-45 0x7f7fffff, 0x00800000 4e-45 -0 0xffc00001, 0x3f800001 0x3fc00001 0x007fffff inf, 0 -1e-45 snan -inf, 0x7f7fffff -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [1.5, -0.5, 0x3f800001, inf, 1e-45, 0xffc00001]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0x3fc00002 0xbfc00004 3e-45 inf, 0x80400000 -3e-45 0 nan, 0x3f800002 0x3fc00003 0x00800000 inf, nan -inf nan -inf, 0x34ffffff -0 3e-45 0, nan*4], pad: 0xff7fffff}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.001 -1.003 1e-41 0x7f7fe000, 0x00800000 3e-41 -0 0xffc02000, 1.001 1.501 0x007fe000 inf, 0 -1e-41 snan -inf, 0x7f7fe000 -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.5, -0.5, 1.001, inf, 1e-41, 0xffc02000]}
    run: |
      BSTART.SFU TROWEXPANDMUL, TF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [1.502 -1.504 2e-41 inf, 0x80400000 -2e-41 0 nan, 1.002 1.503 0x00800000 inf, nan -inf nan -inf, 0x3b7fe000 -0 2e-41 0, nan*4], pad: 0xff7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1.0005 -1.0015 6e-42 0x7f7ff000, 0x00800000 2e-41 -0 0xffc01000, 1.0005 1.5005 0x007ff000 inf, 0 -6e-42 snan -inf, 0x7f7ff000 -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [1.5, -0.5, 1.0005, inf, 6e-42, 0xffc01000]}
    run: |
      BSTART.SFU TROWEXPANDMUL, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [1.501 -1.502 1e-41 inf, 0x80400000 -1e-41 0 nan, 1.001 1.5015 0x00800000 inf, nan -inf nan -inf, 0x3afff000 -0 1e-41 0, nan*4]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.001 -1.003 6e-8 65504, 0x0400 2e-7 -0 0xfe01, 1.001 1.501 6.1e-5 inf, 0 -6e-8 snan -inf, 65504 -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [1.5, -0.5, 1.001, inf, 6e-8, 0xfe01]}
    run: |
      BSTART.SFU TROWEXPANDMUL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [1.502 -1.504 1e-7 inf, 0x8200 -1e-7 0 nan, 1.002 1.503 0x0400 inf, nan -inf nan -inf, 0x1bff -0 1e-7 0, nan*4]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1.01 -1.02 9e-41 3.39e38, 0x0080 3e-40 -0 0xffc1, 1.01 1.51 0x007f inf, 0 -9e-41 snan -inf, 3.39e38 -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [1.5, -0.5, 1.01, inf, 9e-41, 0xffc1]}
    run: |
      BSTART.SFU TROWEXPANDMUL, BF16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x3fc2 0xbfc4 2e-40 inf, 0x8040 -2e-40 0 nan, 0x3f82 1.52 0x0080 inf, nan -inf nan -inf, 0.0311 -0 2e-40 0, nan*4], pad: 0}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 -1.375 0x01 448, 0x08 0x03 -0 0xff, 1.125 1.625 0.014 0, 0 0x81 nan -0, 448 -0.25 2 0, 1 0 0 nan]}
        U#1: {dtype: E4M3, shape: [128, 1], rows: [1.5, -0.5, 1.125, 0, 0x01, 0xff]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E4M3
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [1.75 -2 0x02 nan, 0x84 0x82 0 nan, 1.25 1.875 0x08 0, 0 -0 nan -0, 0.875 -0 0x02 0, nan*4], pad: 448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1.25 -1.75 2e-5 57344, 6e-5 5e-5 -0 0xff, 1.25 1.75 5e-5 inf, 0 -2e-5 snan -inf, 57344 -0.25 2 0, 1 0 inf snan]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [1.5, -0.5, 1.25, inf, 2e-5, 0xff]}
    run: |
      BSTART.SFU TROWEXPANDMUL, E5M2
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1d00000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [2 -2.5 3e-5 inf, -3e-5 -3e-5 0 nan, 1.5 2 6e-5 inf, nan -inf nan -inf, 0.875 -0 3e-5 0, nan*4], pad: 57344}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xa393d2858e108896 0x904eabec49f68f7e 0 -1, 1 0x7fffffffffffffff -2 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 -1, 0x00000000ffffffff 0x0000000100000000 0x6396a8e8cf88ebc3 3]}
        U#1: {dtype: S64, shape: [16, 1], rows: [0x471b53f736106f0d, 0x7fffffffffffffff, -1, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x2b2861f38f6ff99e 0x689d1d51359ceb66 0 0xb8e4ac08c9ef90f3, 0x7fffffffffffffff 1 2 0x7fffffff00000001, 0x8000000000000000 0x8000000000000001 -1 1, -1 0x0000000100000000 0x331f94abcf88ebc3 0x0000000300000003]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x6d574817 0xed6857d5 0 -1, 1 0x7fffffff -2 65535, 0x80000000 0x7fffffff 1 -1, 65535 65536 0xe29e6570 3]}
        U#1: {dtype: S32, shape: [32, 1], rows: [0x1b0a49cd, 0x7fffffff, -1, 65537]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xb059496b 0xc2ec1291 0 0xe4f5b633, 0x7fffffff 1 2 0x7fff0001, 0x80000000 0x80000001 -1 1, -1 65536 0x480e6570 196611]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-19417 -15596 0 -1, 1 32767 -2 255, -32768 32767 1 -1, 255 256 -17846 3]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-17880, 32767, -1, 257]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [31768 800 0 17880, 32767 1 2 32513, -32768 -32767 -1 1, -1 256 1098 771], pad: -32768}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-2 -24 0 -1, 1 127 -2 15, -128 127 1 -1, 15 16 -96 3]}
        U#1: {dtype: S8, shape: [128, 1], rows: [-46, 127, -1, 17]}
    run: |
      BSTART.SFU TROWEXPANDMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [92 80 0 46, 127 1 2 113, -128 -127 -1 1, -1 16 -96 51]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x86da4230cda0fd95 0xd59172a4c88177d3 0 0xffffffffffffffff, 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff, 0x00000000ffffffff 0x0000000100000000 0x12c2aad6cf307375 3]}
        U#1: {dtype: U64, shape: [16, 1], rows: [0xf8da1e69baee3e88, 0x7fffffffffffffff, 0xffffffffffffffff, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0xfc6297c13d76cd28 0xd8bc291193f6c218 0 0x0725e1964511c178, 0x7fffffffffffffff 1 2 0x7fffffff00000001, 0x8000000000000000 0x8000000000000001 0xffffffffffffffff 1, 0xffffffffffffffff 0x0000000100000000 0xe1f31e4bcf307375 0x0000000300000003]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x755354b5 0x249cbfa6 0 0xffffffff, 1 0x7fffffff 0xfffffffe 65535, 0x80000000 0x7fffffff 1 0xffffffff, 65535 65536 0x951f2e5b 3]}
        U#1: {dtype: U32, shape: [32, 1], rows: [0xd2123a53, 0x7fffffff, 0xffffffff, 65537]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x59ef78af 0x07e9bed2 0 0x2dedc5ad, 0x7fffffff 1 2 0x7fff0001, 0x80000000 0x80000001 0xffffffff 1, 0xffffffff 65536 0xc37a2e5b 196611]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [8580 44464 0 65535, 1 32767 65534 255, 32768 32767 1 65535, 255 256 38631 3]}
        U#1: {dtype: U16, shape: [64, 1], rows: [42232, 32767, 65535, 257]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [2016 640 0 23304, 32767 1 2 32513, 32768 32769 65535 1, 65535 256 32231 771], pad: 65535}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [117 30 0 255, 1 127 254 15, 128 127 1 255, 15 16 88 3]}
        U#1: {dtype: U8, shape: [128, 1], rows: [46, 127, 255, 17]}
    run: |
      BSTART.SFU TROWEXPANDMUL, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [6 100 0 210, 127 1 2 113, 128 129 255 1, 255 16 216 51], pad: 255}
