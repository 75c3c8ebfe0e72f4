id: PTO-AVS-TILE-TCOLEXPANDADD-TYPED-001
summary: "TCOLEXPANDADD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 8], rows: [1 5e-324 -0 0x7fefffffffffffff inf 1, 0x3ff0000000000001 0x8010000000000000 0 0xffefffffffffffff 1 0, 0xbff0000000000002 -5e-324 1.5 -inf -inf inf, 3 0xfff8000000000001 inf snan 0x7ff8000000000001 snan]}
        U#1: {dtype: FP64, shape: [2, 8], rows: [0x3ca0000000000000 5e-324 -0 0x7fefffffffffffff -inf 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [4, 8], rows: [1 1e-323 -0 inf nan nan, 0x3ff0000000000002 0x800fffffffffffff 0 0 -inf nan, 0xbff0000000000002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 1e-45 -0 0x7f7fffff inf 1, 0x3f800001 0x80800000 0 0xff7fffff 1 0, 0xbf800002 -1e-45 1.5 -inf -inf inf, 3 0xffc00001 inf snan 0x7fc00001 snan]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [0x33800000 1e-45 -0 0x7f7fffff -inf 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [1 3e-45 -0 inf nan nan, 0x3f800002 0x807fffff 0 0 -inf nan, 0xbf800002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1e-41 -0 0x7f7fe000 inf 1, 1.001 0x80800000 0 0xff7fe000 1 0, -1.002 -1e-41 1.5 -inf -inf inf, 3 0xffc02000 inf snan 0x7fc02000 snan]}
        U#1: {dtype: TF32, shape: [4, 8], rows: [0x3a000000 1e-41 -0 0x7f7fe000 -inf 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], rows: [1 2e-41 -0 inf nan nan, 1.002 0x807fe000 0 0 -inf nan, -1.002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 6e-42 -0 0x7f7ff000 inf 1, 1.0005 0x80800000 0 0xff7ff000 1 0, -1.001 -6e-42 1.5 -inf -inf inf, 3 0xffc01000 inf snan 0x7fc01000 snan]}
        U#1: {dtype: HF32, shape: [4, 8], rows: [0x39800000 6e-42 -0 0x7f7ff000 -inf 0xffc01000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: HF32, shape: [4, 8], rows: [1 1e-41 -0 inf nan nan, 1.001 0x807ff000 0 0 -inf nan, -1.001 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 6e-8 -0 65504 inf 1, 1.001 0x8400 0 -65504 1 0, -1.002 -6e-8 1.5 -inf -inf inf, 3 0xfe01 inf snan 0x7e01 snan]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [0x1000 6e-8 -0 65504 -inf 0xfe01]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], rows: [1 1e-7 -0 inf nan nan, 1.002 -6.1e-5 0 0 -inf nan, -1.002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 9e-41 -0 3.39e38 inf 1, 1.01 0x8080 0 0xff7f 1 0, 0xbf82 -9e-41 1.5 -inf -inf inf, 3 0xffc1 inf snan 0x7fc1 snan]}
        U#1: {dtype: BF16, shape: [8, 8], rows: [0x3b80 9e-41 -0 3.39e38 -inf 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [8, 8], rows: [1 2e-40 -0 inf nan nan, 0x3f82 0x807f 0 0 -inf nan, 0xbf82 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 0x01 -0 448 0 1, 1.125 0x88 0 -448 1 0, -1.25 0x81 1.5 -0 -0 0, 3 0xff 0 nan nan nan]}
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0.0625 0x01 -0 448 -0 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [1 0x02 -0 nan 0 nan, 1.25 -0.014 0 0 1 nan, -1.25 0 1.5 448 -0 nan, 3 nan 0 nan nan nan]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 2e-5 -0 57344 inf 1, 1.25 -6e-5 0 -57344 1 0, -1.5 -2e-5 1.5 -inf -inf inf, 3 0xff inf snan 0x7f snan]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0.125 2e-5 -0 57344 -inf 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [1 3e-5 -0 inf nan nan, 1.5 -5e-5 0 0 -inf nan, -1.5 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x4fbc9826b55934d8 1 0x8000000000000000 0x00000000ffffffff, 0x90e46636fd518069 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 -2 1 0x154c7661ac86a2a8, -1 0x00000000ffffffff -1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x6c286b5b3cfdc424 0x7fffffffffffffff -1 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xbbe50381f256f8fc 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000, 0xfd0cd1923a4f448d -2 0x7ffffffffffffffe 0x0000000200000001, 0x6c286b5b3cfdc424 0x7ffffffffffffffd 0 0x154c7662ac86a2a9, 0x6c286b5b3cfdc423 0x80000000fffffffe -2 0x0000000100000004]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x3fb0d350 1 0x80000000 65535, 0xa83ff585 0x7fffffff 0x7fffffff 65536, 0 -2 1 0x94757168, -1 65535 -1 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x5251e2ab 0x7fffffff -1 65537]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x9202b5fb 0x80000000 0x7fffffff 131072, 0xfa91d830 -2 0x7ffffffe 131073, 0x5251e2ab 0x7ffffffd 0 0x94767169, 0x5251e2aa 0x8000fffe -2 65540]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7743 1 -32768 255, 28291 32767 32767 256, 0 -2 1 -26510, -1 255 -1 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-21630 32767 -1 257]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-29373 -32768 32767 512, 6661 -2 32766 513, -21630 32765 0 -26253, -21631 -32514 -2 260]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-123 1 -128 15, 97 127 127 16, 0 -2 1 -4, -1 15 -1 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-59 127 -1 17]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [74 -128 127 32, 38 -2 126 33, -59 125 0 13, -60 -114 -2 20]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x9bb446b89f8f2357 1 0x8000000000000000 0x00000000ffffffff, 0xf6f3588dbaecf2db 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 0xfffffffffffffffe 1 0x7ad96b348923a916, 0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xf88f713f35c328d9 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x9443b7f7d5524c30 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000, 0xef82c9ccf0b01bb4 0xfffffffffffffffe 0x7ffffffffffffffe 0x0000000200000001, 0xf88f713f35c328d9 0x7ffffffffffffffd 0 0x7ad96b358923a917, 0xf88f713f35c328d8 0x80000000fffffffe 0xfffffffffffffffe 0x0000000100000004]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xaf0a2458 1 0x80000000 65535, 0x6f81d0c8 0x7fffffff 0x7fffffff 65536, 0 0xfffffffe 1 0x2763e2c2, 0xffffffff 65535 0xffffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x64687dba 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x1372a212 0x80000000 0x7fffffff 131072, 0xd3ea4e82 0xfffffffe 0x7ffffffe 131073, 0x64687dba 0x7ffffffd 0 0x2764e2c3, 0x64687db9 0x8000fffe 0xfffffffe 65540]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [52344 1 32768 255, 62921 32767 32767 256, 0 65534 1 58078, 65535 255 65535 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [41014 32767 65535 257]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [27822 32768 32767 512, 38399 65534 32766 513, 41014 32765 0 58335, 41013 33022 65534 260]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [242 1 128 15, 54 127 127 16, 0 254 1 133, 255 15 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [205 127 255 17]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [191 128 127 32, 3 254 126 33, 205 125 0 150, 204 142 254 20]}
