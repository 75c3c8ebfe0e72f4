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
        U#1: {dtype: FP32, shape: [4, 8], rows: [0xb3800000 -1e-45 0 0xff7fffff inf 0x7fc00001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0.0625 0x81 0 -448 0 nan]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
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
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0.125 -2e-5 0 -57344 inf 0x7f]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [1 3e-5 -0 inf nan nan, 1.5 -5e-5 0 0 -inf nan, -1.5 0 1.5 -inf -inf nan, 3 nan inf nan nan nan]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x6deadf588a59d923 1 0x8000000000000000 0x00000000ffffffff, 0xc95f6658bf513d3e 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 -2 1 0x73eb9aad1f380763, -1 0x00000000ffffffff -1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0xd86091c44bf32273 0x7fffffffffffffff -1 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x958a4d943e66b6b0 0x8000000000000002 0x8000000000000001 -2, 0xf0fed494735e1acb 0 0x8000000000000000 -1, 0x279f6e3bb40cdd8d 0x7fffffffffffffff 2 0x73eb9aac1f380762, 0x279f6e3bb40cdd8c 0x8000000100000000 0 0xffffffff00000002]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xaac41f7f 1 0x80000000 65535, 0x8895bd63 0x7fffffff 0x7fffffff 65536, 0 -2 1 0xd96d92ca, -1 65535 -1 3]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x19e05042 0x7fffffff -1 65537]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x90e3cf3d 0x80000002 0x80000001 -2, 0x6eb56d21 0 0x80000000 -1, 0xe61fafbe 0x7fffffff 2 0xd96c92c9, 0xe61fafbd 0x80010000 0 -65534]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-26545 1 -32768 255, -13341 32767 32767 256, 0 -2 1 15911, -1 255 -1 3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-10013 32767 -1 257]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-16532 -32766 -32767 -2, -3328 0 -32768 -1, 10013 32767 2 15654, 10012 -32512 0 -254]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-128 1 -128 15, -83 127 127 16, 0 -2 1 94, -1 15 -1 3]}
        U#1: {dtype: S8, shape: [32, 4], rows: [80 127 -1 17]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [48 -126 -127 -2, 93 0 -128 -1, -80 127 2 77, -81 -112 0 -14]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x14a45b8ee80b1f74 1 0x8000000000000000 0x00000000ffffffff, 0x6b142df8c3b5d08e 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000, 0 0xfffffffffffffffe 1 0x2c8304ea74cf763f, 0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xd911f7c90af09db5 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x3b9263c5dd1a81bf 0x8000000000000002 0x8000000000000001 0xfffffffffffffffe, 0x9202362fb8c532d9 0 0x8000000000000000 0xffffffffffffffff, 0x26ee0836f50f624b 0x7fffffffffffffff 2 0x2c8304e974cf763e, 0x26ee0836f50f624a 0x8000000100000000 0 0xffffffff00000002]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x92e948b5 1 0x80000000 65535, 0xeb339703 0x7fffffff 0x7fffffff 65536, 0 0xfffffffe 1 0x5f539e62, 0xffffffff 65535 0xffffffff 3]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xde5eaefd 0x7fffffff 0xffffffff 65537]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xb48a99b8 0x80000002 0x80000001 0xfffffffe, 0x0cd4e806 0 0x80000000 0xffffffff, 0x21a15103 0x7fffffff 2 0x5f529e61, 0x21a15102 0x80010000 0 0xffff0002]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [11735 1 32768 255, 37718 32767 32767 256, 0 65534 1 16719, 65535 255 65535 3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [3205 32767 65535 257]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [8530 32770 32769 65534, 34513 0 32768 65535, 62331 32767 2 16462, 62330 33024 0 65282]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [31 1 128 15, 138 127 127 16, 0 254 1 121, 255 15 255 3]}
        U#1: {dtype: U8, shape: [32, 4], rows: [137 127 255 17]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [150 130 129 254, 1 0 128 255, 119 127 2 104, 118 144 0 242]}
