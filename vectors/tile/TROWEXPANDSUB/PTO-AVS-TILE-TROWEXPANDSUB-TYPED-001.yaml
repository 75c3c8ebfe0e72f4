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
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [1 0x3ff0000000000002 0xbff0000000000002 3, 1e-323 0x800fffffffffffff 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0x3f800001 0xbf800002 3, 1e-45 0x80800000 -1e-45 0xffc00001, -0 0 1.5 inf, 0x7f7fffff 0xff7fffff -inf snan, inf 1 -inf 0x7fc00001, 1 0 inf snan]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0xb3800000, -1e-45, 0, 0xff7fffff, inf, 0x7fc00001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [1 0x3f800002 0xbf800002 3, 3e-45 0x807fffff 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1 1.001 -1.002 3, 1e-41 0x80800000 -1e-41 0xffc02000, -0 0 1.5 inf, 0x7f7fe000 0xff7fe000 -inf snan, inf 1 -inf 0x7fc02000, 1 0 inf snan]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0xba000000, -1e-41, 0, 0xff7fe000, inf, 0x7fc02000]}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [1 1.002 -1.002 3, 2e-41 0x807fe000 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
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
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [1 1.002 -1.002 3, 1e-7 -6.1e-5 0 nan, -0 0 1.5 inf, inf 0 -inf nan, nan -inf -inf nan, nan*4]}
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
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [1 1.25 -1.25 3, 0x02 -0.014 0 nan, -0 0 1.5 0, nan 0 448 nan, 0 1 -0 nan, nan*4]}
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
        T#1: {dtype: S64, shape: [4, 4], rows: [0x6b9574082816c7bf 0x0fa9f53d800642ef 0 -1, 1 0x7fffffffffffffff -2 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 -1, 0x00000000ffffffff 0x0000000100000000 0x33385883ac733f9d 3]}
        U#1: {dtype: S64, shape: [16, 1], rows: [0xf4b78f1f7f972476, 0x7fffffffffffffff, -1, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x76dde4e8a87fa349 0x1af2661e006f1e79 0x0b4870e08068db8a 0x0b4870e08068db89, 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000, 0x8000000000000001 0x8000000000000000 2 0, -2 -1 0x33385882ac733f9c 0xffffffff00000002]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x4f71596c 0x05c13356 0 -1, 1 0x7fffffff -2 65535, 0x80000000 0x7fffffff 1 -1, 65535 65536 0x291a2121 3]}
        U#1: {dtype: S32, shape: [32, 1], rows: [0x1aff3537, 0x7fffffff, -1, 65537]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x34722435 0xeac1fe1f 0xe500cac9 0xe500cac8, 0x80000002 0 0x7fffffff 0x80010000, 0x80000001 0x80000000 2 0, -2 -1 0x29192120 -65534]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [29981 23841 0 -1, 1 32767 -2 255, -32768 32767 1 -1, 255 256 -11281 3]}
        U#1: {dtype: S16, shape: [64, 1], rows: [11862, 32767, -1, 257]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [18119 11979 -11862 -11863, -32766 0 32767 -32512, -32767 -32768 2 0, -2 -1 -11538 -254]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-122 -73 0 -1, 1 127 -2 15, -128 127 1 -1, 15 16 97 3]}
        U#1: {dtype: S8, shape: [128, 1], rows: [50, 127, -1, 17]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [84 -123 -50 -51, -126 0 127 -112, -127 -128 2 0, -2 -1 80 -14]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xdbcb68ab5acf6e83 0x2e8fd3030a10a38e 0 0xffffffffffffffff, 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff, 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff, 0x00000000ffffffff 0x0000000100000000 0x50985afcee46a045 3]}
        U#1: {dtype: U64, shape: [16, 1], rows: [0xf884305c18f2ec17, 0x7fffffffffffffff, 0xffffffffffffffff, 0x0000000100000001]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0xe347384f41dc826c 0x360ba2a6f11db777 0x077bcfa3e70d13e9 0x077bcfa3e70d13e8, 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000, 0x8000000000000001 0x8000000000000000 2 0, 0xfffffffffffffffe 0xffffffffffffffff 0x50985afbee46a044 0xffffffff00000002]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x496b81fb 0x2debc5e1 0 0xffffffff, 1 0x7fffffff 0xfffffffe 65535, 0x80000000 0x7fffffff 1 0xffffffff, 65535 65536 0xc75ccda3 3]}
        U#1: {dtype: U32, shape: [32, 1], rows: [0xbd5cbb61, 0x7fffffff, 0xffffffff, 65537]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x8c0ec69a 0x708f0a80 0x42a3449f 0x42a3449e, 0x80000002 0 0x7fffffff 0x80010000, 0x80000001 0x80000000 2 0, 0xfffffffe 0xffffffff 0xc75bcda2 0xffff0002]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [25763 1692 0 65535, 1 32767 65534 255, 32768 32767 1 65535, 255 256 46137 3]}
        U#1: {dtype: U16, shape: [64, 1], rows: [27185, 32767, 65535, 257]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [64114 40043 38351 38350, 32770 0 32767 33024, 32769 32768 2 0, 65534 65535 45880 65282]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [156 188 0 255, 1 127 254 15, 128 127 1 255, 15 16 186 3]}
        U#1: {dtype: U8, shape: [128, 1], rows: [234, 127, 255, 17]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [178 210 22 21, 130 0 127 144, 129 128 2 0, 254 255 169 242]}
