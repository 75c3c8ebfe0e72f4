id: PTO-AVS-TILE-TROWEXPANDSUB-TYPED-001
summary: "TROWEXPANDSUB: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPANDSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [1 0x3ff0000000000001 0xbff0000000000002 3, 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001, -0 0 1.5 inf, 0x7fefffffffffffff 0xffefffffffffffff -inf snan, inf 1 -inf 0x7ff8000000000001, 1 0 inf snan]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [0xbca0000000000000, -5e-324, 0, 0xffefffffffffffff, inf, 0x7ff8000000000001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [1 0x3ff0000000000002 0xbff0000000000002 3, 1e-323 0x800fffffffffffff 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4], pad: 0xffefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0x3f800001 0xbf800002 3, 1e-45 0x80800000 -1e-45 0xffc00001, -0 0 1.5 inf, 0x7f7fffff 0xff7fffff -inf snan, inf 1 -inf 0x7fc00001, 1 0 inf snan]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0xb3800000, -1e-45, 0, 0xff7fffff, inf, 0x7fc00001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [1 0x3f800002 0xbf800002 3, 3e-45 0x807fffff 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4], pad: 0}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1 1.001 -1.002 3, 1e-41 0x80800000 -1e-41 0xffc02000, -0 0 1.5 inf, 0x7f7fe000 0xff7fe000 -inf snan, inf 1 -inf 0x7fc02000, 1 0 inf snan]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0xba000000, -1e-41, 0, 0xff7fe000, inf, 0x7fc02000]}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [1 1.002 -1.002 3, 2e-41 0x807fe000 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4], pad: 0xff7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1 1.0005 -1.001 3, 6e-42 0x80800000 -6e-42 0xffc01000, -0 0 1.5 inf, 0x7f7ff000 0xff7ff000 -inf snan, inf 1 -inf 0x7fc01000, 1 0 inf snan]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [0xb9800000, -6e-42, 0, 0xff7ff000, inf, 0x7fc01000]}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [1 1.001 -1.001 3, 1e-41 0x807ff000 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1 1.001 -1.002 3, 6e-8 0x8400 -6e-8 0xfe01, -0 0 1.5 inf, 65504 -65504 -inf snan, inf 1 -inf 0x7e01, 1 0 inf snan]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x9000, -6e-8, 0, -65504, inf, 0x7e01]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [1 1.002 -1.002 3, 1e-7 -6.1e-5 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4], pad: 0}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 1.01 0xbf82 3, 9e-41 0x8080 -9e-41 0xffc1, -0 0 1.5 inf, 3.39e38 0xff7f -inf snan, inf 1 -inf 0x7fc1, 1 0 inf snan]}
        U#1: {dtype: BF16, shape: [64, 1], rows: [0xbb80, -9e-41, 0, 0xff7f, inf, 0x7fc1]}
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [1 0x3f82 0xbf82 3, 2e-40 0x807f 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [1 1.125 -1.25 3, 0x01 0x88 0x81 0xff, -0 0 1.5 0, 448 -448 -0 nan, 0 1 -0 nan, 1 0 0 nan]}
        U#1: {dtype: E4M3, shape: [128, 1], rows: [-0.0625, 0x81, 0, -448, 0, nan]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [1 1.25 -1.25 3, 0x02 -0.014 0 nan, -0 0 1.5 0, nan 0 448 nan, 0 1 -0 nan, nan*4], pad: 448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1 1.25 -1.5 3, 2e-5 -6e-5 -2e-5 0xff, -0 0 1.5 inf, 57344 -57344 -inf snan, inf 1 -inf 0x7f, 1 0 inf snan]}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-0.125, -2e-5, 0, -57344, inf, 0x7f]}
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [1 1.5 -1.5 3, 3e-5 -5e-5 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x5d210448751d1f2f 0x329eba40d3ef5ff4 0 -1, 1 0x7fffffffffffffff -2 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 -1, 0x00000000ffffffff 0x0000000100000000 0xb7a5252886880413 3]}
        U#1: {dtype: S64, shape: [16, 1], rows: [0x2e56d558291a2121, 0x7fffffffffffffff, -1, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x2eca2ef04c02fe0e 0x0447e4e8aad53ed3 0xd1a92aa7d6e5dedf 0xd1a92aa7d6e5dede, 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000, 0x8000000000000001 0x8000000000000000 2 0, -2 -1 0xb7a5252786880412 0xffffffff00000002]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xf884305c 0x5acf6e83 0 -1, 1 0x7fffffff -2 65535, 0x80000000 0x7fffffff 1 -1, 65535 65536 0xdbcb68ab 3]}
        U#1: {dtype: S32, shape: [32, 1], rows: [0x18f2ec17, 0x7fffffff, -1, 65537]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xdf914445 0x41dc826c 0xe70d13e9 0xe70d13e8, 0x80000002 0 0x7fffffff 0x80010000, 0x80000001 0x80000000 2 0, -2 -1 0xdbca68aa -65534]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-4538 20632 0 -1, 1 32767 -2 255, -32768 32767 1 -1, 255 256 -17060 3]}
        U#1: {dtype: S16, shape: [64, 1], rows: [11919, 32767, -1, 257]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16457 8713 -11919 -11920, -32766 0 32767 -32512, -32767 -32768 2 0, -2 -1 -17317 -254], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-57 106 0 -1, 1 127 -2 15, -128 127 1 -1, 15 16 100 3]}
        U#1: {dtype: S8, shape: [128, 1], rows: [45, 127, -1, 17]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-102 61 -45 -46, -126 0 127 -112, -127 -128 2 0, -2 -1 83 -14]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xbcfc1eb79c3c1d9c 0x08421533ba2ec69a 0 0xffffffffffffffff, 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff, 0x00000000ffffffff 0x0000000100000000 0xf9b5486cd8e639b0 3]}
        U#1: {dtype: U64, shape: [16, 1], rows: [0xeac1a4a6b439e30c, 0x7fffffffffffffff, 0xffffffffffffffff, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0xd23a7a10e8023a90 0x1d80708d05f4e38e 0x153e5b594bc61cf4 0x153e5b594bc61cf3, 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000, 0x8000000000000001 0x8000000000000000 2 0, 0xfffffffffffffffe 0xffffffffffffffff 0xf9b5486bd8e639af 0xffffffff00000002]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x29b89017 0x7cd6fbcf 0 0xffffffff, 1 0x7fffffff 0xfffffffe 65535, 0x80000000 0x7fffffff 1 0xffffffff, 65535 65536 0x1ac773d4 3]}
        U#1: {dtype: U32, shape: [32, 1], rows: [0xe8622bcc, 0x7fffffff, 0xffffffff, 65537]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x4156644b 0x9474d003 0x179dd434 0x179dd433, 0x80000002 0 0x7fffffff 0x80010000, 0x80000001 0x80000000 2 0, 0xfffffffe 0xffffffff 0x1ac673d3 0xffff0002]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [35995 60285 0 65535, 1 32767 65534 255, 32768 32767 1 65535, 255 256 551 3]}
        U#1: {dtype: U16, shape: [64, 1], rows: [64899, 32767, 65535, 257]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [36632 60922 637 636, 32770 0 32767 33024, 32769 32768 2 0, 65534 65535 294 65282], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [26 98 0 255, 1 127 254 15, 128 127 1 255, 15 16 146 3]}
        U#1: {dtype: U8, shape: [128, 1], rows: [228, 127, 255, 17]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [54 126 28 27, 130 0 127 144, 129 128 2 0, 254 255 129 242], pad: 255}
