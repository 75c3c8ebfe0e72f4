id: PTO-AVS-TILE-TCOLEXPANDSUB-TYPED-001
summary: "TCOLEXPANDSUB: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 8], rows: [1 5e-324 -0 0x7fefffffffffffff inf 1, 0x3ff0000000000001 0x8010000000000000 0 0xffefffffffffffff 1 0, 0xbff0000000000002 -5e-324 1.5 -inf -inf inf, 3 0xfff8000000000001 inf snan 0x7ff8000000000001 snan]}
        U#1: {dtype: FP64, shape: [2, 8], rows: [0xbca0000000000000 -5e-324 0 0xffefffffffffffff inf 0x7ff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [4, 8], rows: [1 1e-323 -0 inf nan nan, 0x3ff0000000000002 0x800fffffffffffff 0 0 -inf nan, 0xbff0000000000002 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0x7fefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 1e-45 -0 0x7f7fffff inf 1, 0x3f800001 0x80800000 0 0xff7fffff 1 0, 0xbf800002 -1e-45 1.5 -inf -inf inf, 3 0xffc00001 inf snan 0x7fc00001 snan]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [0xb3800000 -1e-45 0 0xff7fffff inf 0x7fc00001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
        U#1: {dtype: TF32, shape: [4, 8], rows: [0xba000000 -1e-41 0 0xff7fe000 inf 0x7fc02000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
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
        U#1: {dtype: HF32, shape: [4, 8], rows: [0xb9800000 -6e-42 0 0xff7ff000 inf 0x7fc01000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: HF32, shape: [4, 8], rows: [1 1e-41 -0 inf nan nan, 1.001 0x807ff000 0 0 -inf nan, -1.001 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 0xff7ff000}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 6e-8 -0 65504 inf 1, 1.001 0x8400 0 -65504 1 0, -1.002 -6e-8 1.5 -inf -inf inf, 3 0xfe01 inf snan 0x7e01 snan]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [0x9000 -6e-8 0 -65504 inf 0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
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
        U#1: {dtype: BF16, shape: [8, 8], rows: [0xbb80 -9e-41 0 0xff7f inf 0x7fc1]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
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
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0.0625 0x81 0 -448 0 nan]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [1 0x02 -0 nan 0 nan, 1.25 -0.014 0 0 1 nan, -1.25 0 1.5 448 -0 nan, 3 nan 0 nan nan nan], pad: 448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 2e-5 -0 57344 inf 1, 1.25 -6e-5 0 -57344 1 0, -1.5 -2e-5 1.5 -inf -inf inf, 3 0xff inf snan 0x7f snan]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0.125 -2e-5 0 -57344 inf 0x7f]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [1 3e-5 -0 inf nan nan, 1.5 -5e-5 0 0 -inf nan, -1.5 0 1.5 -inf -inf nan, 3 nan inf nan nan nan], pad: 57344}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x14a45b8ee80b1f74 1 0x8000000000000000 0x00000000ffffffff, 0x6b142df8c3b5d08e 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 -2 1 0x2c8304ea74cf763f, -1 0x00000000ffffffff -1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0xd911f7c90af09db5 0x7fffffffffffffff -1 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x3b9263c5dd1a81bf 0x8000000000000002 0x8000000000000001 -2, 0x9202362fb8c532d9 0 0x8000000000000000 -1, 0x26ee0836f50f624b 0x7fffffffffffffff 2 0x2c8304e974cf763e, 0x26ee0836f50f624a 0x8000000100000000 0 0xffffffff00000002]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x2dd70cb6 1 0x80000000 65535, 0x93561089 0x7fffffff 0x7fffffff 65536, 0 -2 1 0x414f175a, -1 65535 -1 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x0c85087e 0x7fffffff -1 65537]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x21520438 0x80000002 0x80000001 -2, 0x86d1080b 0 0x80000000 -1, 0xf37af782 0x7fffffff 2 0x414e1759, 0xf37af781 0x80010000 0 -65534]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [31205 1 -32768 255, 28864 32767 32767 256, 0 -2 1 -4656, -1 255 -1 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-29993 32767 -1 257]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-4338 -32766 -32767 -2, -6679 0 -32768 -1, 29993 32767 2 -4913, 29992 -32512 0 -254], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-92 1 -128 15, -67 127 127 16, 0 -2 1 67, -1 15 -1 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [73 127 -1 17]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [91 -126 -127 -2, 116 0 -128 -1, -73 127 2 50, -74 -112 0 -14], pad: 0}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xacc673d7e43975ee 1 0x8000000000000000 0x00000000ffffffff, 0xb6c3c27106667645 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 0xfffffffffffffffe 1 0xd0ad4efb574e1b6b, 0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xa3a0535b196fefd8 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x0926207ccac98616 0x8000000000000002 0x8000000000000001 0xfffffffffffffffe, 0x13236f15ecf6866d 0 0x8000000000000000 0xffffffffffffffff, 0x5c5faca4e6901028 0x7fffffffffffffff 2 0xd0ad4efa574e1b6a, 0x5c5faca4e6901027 0x8000000100000000 0 0xffffffff00000002]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x2c9468df 1 0x80000000 65535, 0x551701e0 0x7fffffff 0x7fffffff 65536, 0 0xfffffffe 1 0x445b2b0a, 0xffffffff 65535 0xffffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xe6f99be1 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x459accfe 0x80000002 0x80000001 0xfffffffe, 0x6e1d65ff 0 0x80000000 0xffffffff, 0x1906641f 0x7fffffff 2 0x445a2b09, 0x1906641e 0x80010000 0 0xffff0002]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [20409 1 32768 255, 7123 32767 32767 256, 0 65534 1 8415, 65535 255 65535 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [42061 32767 65535 257]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [43884 32770 32769 65534, 30598 0 32768 65535, 23475 32767 2 8158, 23474 33024 0 65282], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [143 1 128 15, 68 127 127 16, 0 254 1 255, 255 15 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [42 127 255 17]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [101 130 129 254, 26 0 128 255, 214 127 2 238, 213 144 0 242], pad: 0}
