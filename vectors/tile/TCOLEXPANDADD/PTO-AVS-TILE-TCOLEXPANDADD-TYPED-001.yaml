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
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [4, 8], rows: [1 1e-323 -0 inf nan nan, 0x3ff0000000000002 0x800fffffffffffff 0 0 -inf nan, 0xbff0000000000002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 1e-45 -0 0x7f7fffff inf 1, 0x3f800001 0x80800000 0 0xff7fffff 1 0, 0xbf800002 -1e-45 1.5 -inf -inf inf, 3 0xffc00001 inf snan 0x7fc00001 snan]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [0x33800000 1e-45 -0 0x7f7fffff -inf 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [1 3e-45 -0 inf nan nan, 0x3f800002 0x807fffff 0 0 -inf nan, 0xbf800002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0xff7fffff}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1e-41 -0 0x7f7fe000 inf 1, 1.001 0x80800000 0 0xff7fe000 1 0, -1.002 -1e-41 1.5 -inf -inf inf, 3 0xffc02000 inf snan 0x7fc02000 snan]}
        U#1: {dtype: TF32, shape: [4, 8], rows: [0x3a000000 1e-41 -0 0x7f7fe000 -inf 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], rows: [1 2e-41 -0 inf nan nan, 1.002 0x807fe000 0 0 -inf nan, -1.002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0x7f7fe000}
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
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], rows: [1 1e-7 -0 inf nan nan, 1.002 -6.1e-5 0 0 -inf nan, -1.002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 65504}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 9e-41 -0 3.39e38 inf 1, 1.01 0x8080 0 0xff7f 1 0, 0xbf82 -9e-41 1.5 -inf -inf inf, 3 0xffc1 inf snan 0x7fc1 snan]}
        U#1: {dtype: BF16, shape: [8, 8], rows: [0x3b80 9e-41 -0 3.39e38 -inf 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [8, 8], rows: [1 2e-40 -0 inf nan nan, 0x3f82 0x807f 0 0 -inf nan, 0xbf82 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 0x01 -0 448 0 1, 1.125 0x88 0 -448 1 0, -1.25 0x81 1.5 -0 -0 0, 3 0xff 0 nan nan nan]}
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0.0625 0x01 -0 448 -0 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [1 0x02 -0 nan 0 nan, 1.25 -0.014 0 0 1 nan, -1.25 0 1.5 448 -0 nan, 3 nan 0 nan nan nan], pad: -448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 2e-5 -0 57344 inf 1, 1.25 -6e-5 0 -57344 1 0, -1.5 -2e-5 1.5 -inf -inf inf, 3 0xff inf snan 0x7f snan]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0.125 2e-5 -0 57344 -inf 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [1 3e-5 -0 inf nan nan, 1.5 -5e-5 0 0 -inf nan, -1.5 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: -57344}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x9f8f2357f88f713f 1 0x8000000000000000 0x00000000ffffffff, 0xbaecf2db9bb446b8 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 -2 1 0x8923a916f6f3588d, -1 0x00000000ffffffff -1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x35c328d9fcdae739 0x7fffffffffffffff -1 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xd5524c31f56a5878 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000, 0xf0b01bb5988f2df1 -2 0x7ffffffffffffffe 0x0000000200000001, 0x35c328d9fcdae739 0x7ffffffffffffffd 0 0x8923a917f6f3588e, 0x35c328d9fcdae738 0x80000000fffffffe -2 0x0000000100000004]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xaf0a2458 1 0x80000000 65535, 0x6f81d0c8 0x7fffffff 0x7fffffff 65536, 0 -2 1 0x2763e2c2, -1 65535 -1 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x64687dba 0x7fffffff -1 65537]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x1372a212 0x80000000 0x7fffffff 131072, 0xd3ea4e82 -2 0x7ffffffe 131073, 0x64687dba 0x7ffffffd 0 0x2764e2c3, 0x64687db9 0x8000fffe -2 65540], pad: 0}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18750 1 -32768 255, -6458 32767 32767 256, 0 -2 1 -6910, -1 255 -1 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-31408 32767 -1 257]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-12658 -32768 32767 512, 27670 -2 32766 513, -31408 32765 0 -6653, -31409 -32514 -2 260], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [6 1 -128 15, 21 127 127 16, 0 -2 1 -73, -1 15 -1 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [57 127 -1 17]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [63 -128 127 32, 78 -2 126 33, 57 125 0 -56, 56 -114 -2 20]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xa312f12a5e8a6bea 1 0x8000000000000000 0x00000000ffffffff, 0xc2a5fb194863760a 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 0xfffffffffffffffe 1 0x6b6aee42175f86c2, 0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0x8ea3df020e744324 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x31b6d02c6cfeaf0e 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000, 0x5149da1b56d7b92e 0xfffffffffffffffe 0x7ffffffffffffffe 0x0000000200000001, 0x8ea3df020e744324 0x7ffffffffffffffd 0 0x6b6aee43175f86c3, 0x8ea3df020e744323 0x80000000fffffffe 0xfffffffffffffffe 0x0000000100000004]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x03564d3e 1 0x80000000 65535, 0x875e8d3c 0x7fffffff 0x7fffffff 65536, 0 0xfffffffe 1 0xea55ccff, 0xffffffff 65535 0xffffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xd635c61a 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xd98c1358 0x80000000 0x7fffffff 131072, 0x5d945356 0xfffffffe 0x7ffffffe 131073, 0xd635c61a 0x7ffffffd 0 0xea56cd00, 0xd635c619 0x8000fffe 0xfffffffe 65540]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [60826 1 32768 255, 16111 32767 32767 256, 0 65534 1 22586, 65535 255 65535 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [875 32767 65535 257]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [61701 32768 32767 512, 16986 65534 32766 513, 875 32765 0 22843, 874 33022 65534 260], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [20 1 128 15, 43 127 127 16, 0 254 1 247, 255 15 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [132 127 255 17]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [152 128 127 32, 175 254 126 33, 132 125 0 8, 131 142 254 20], pad: 0}
