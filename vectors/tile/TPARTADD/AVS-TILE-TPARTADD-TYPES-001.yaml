id: AVS-TILE-TPARTADD-TYPES-001
summary: "TPARTADD: the types that it takes"
instruction: TPARTADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [-inf inf inf -inf, 0 1 snan 1, 0xffc00001 0x7f7fffff 0x3f800001 0x7fc00001, snan 3 1 -0, -1e-45 1.5 0xff7fffff inf, 1e-45 0 0x80800000 0xbf800002]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0x7f7fffff -0 0xffc00001 -inf, -0 0x33800000 0x7f7fffff -inf, 1e-45 0x7f7fffff 0x33800000 -inf, 0xffc00001 0x33800000 0xffc00001 -0, 1e-45 -0 0x7f7fffff -inf, 1e-45 0xffc00001 1e-45 0x33800000]}
    run: |
      BSTART.SFU TPARTADD, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [-inf inf nan -inf, 0 1 nan -inf, nan inf 0x3f800002 nan, nan 3 nan -0, 0 1.5 0 nan, 3e-45 nan 0x807fffff 0xbf800002]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0x7e01 inf -1.002 1, -0 snan 65504 -65504, -inf -inf 0x8400 inf, 1 3 1.001 1, 0 0 1.5 0xfe01, snan 6e-8 -6e-8 inf]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-inf 0xfe01 0x1000 0xfe01, -0 0xfe01 65504 65504, -inf 65504 6e-8 -0, -inf 0x1000 0x1000 0x1000, 0xfe01 -0 -0 6e-8, 65504 6e-8 6e-8 -inf]}
    run: |
      BSTART.SFU TPARTADD, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [nan nan -1.002 nan, -0 nan inf 0, -inf -inf -6.1e-5 inf, -inf 3 1.002 1, nan 0 1.5 nan, nan 1e-7 0 nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [inf 0x7fc1 snan 1, -0 3.39e38 0x8080 -inf, 0 0xff7f 1.01 9e-41, 1.5 1 inf 0xffc1, 1 inf -9e-41 snan, -inf 0xbf82 0 3]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [-inf -inf 0xffc1 0x3b80, -0 3.39e38 9e-41 3.39e38, 0xffc1 3.39e38 0x3b80 9e-41, -0 0xffc1 -0 9e-41, -inf 0xffc1 9e-41 3.39e38, -inf 0x3b80 -0 0x3b80]}
    run: |
      BSTART.SFU TPARTADD, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [nan nan nan 1, -0 inf 0x807f -inf, nan 0 0x3f82 2e-40, 1.5 nan inf nan, -inf nan 0 nan, -inf 0xbf82 0 3]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [-1 65535 0x7fffffff 0x80000000, 0xc2a1f79f 65536 0 1, -2 -1 3 0x8e52fb53, 0x7fffffff 65535 1 0x41c2f77e]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0xeb335114 0x7fffffff -1 -1, 65537 65537 0xeb335114 -1, 0x7fffffff -1 65537 0xeb335114, 0x7fffffff 65537 0x7fffffff 0xeb335114]}
    run: |
      BSTART.SFU TPARTADD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xeb335113 0x8000fffe 0x7ffffffe 0x7fffffff, 0xc2a2f7a0 131073 0xeb335114 0, 0x7ffffffd -2 65540 0x79864c67, -2 131072 0x80000000 0x2cf64892]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-18630 255 27047 3, 255 -1 32767 256, -32768 -1 1 -26638, 32767 -2 0 1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-9259 32767 -9259 257, 257 -1 32767 257, -1 -9259 -1 257, -1 32767 -9259 32767]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-27889 -32514 17788 260, 512 -2 -2 513, 32767 -9260 0 -26381, 32766 32765 -9259 -32768]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-1 -1 3 -2, 15 63 15 1, -97 127 0 -128, 1 127 16 22]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-1 -97 17 127, 17 -97 127 127, 17 -1 -97 -1, -1 127 17 -97]}
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-2 -98 20 125, 32 -34 -114 -128, -80 126 -97 127, 0 -2 33 -75]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0xffffffff 1 0xffffffff, 1 65536 65535 0xcd7c591d, 3 0x1701e942 0x80000000 0xfffffffe, 65535 0xe6a7a33f 0x7fffffff 0]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0xffffffff 0x7fffffff 0xd6ffe0b0, 0xffffffff 65537 0x7fffffff 0xd6ffe0b0, 65537 65537 0xffffffff 0x7fffffff, 65537 0xd6ffe0b0 0xffffffff 0xd6ffe0b0]}
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0xfffffffe 0x80000000 0xd6ffe0af, 0 131073 0x8000fffe 0xa47c39cd, 65540 0x1702e943 0x7fffffff 0x7ffffffd, 131072 0xbda783ef 0x7ffffffe 0xd6ffe0b0]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [32768 1 32767 65535, 1 32767 28910 255, 65534 0 255 65535, 3 256 11531 30778]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65535 32767 32767 65535, 65535 65535 257 32767, 32767 21284 257 21284, 257 257 21284 21284]}
    run: |
      BSTART.SFU TPARTADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [32767 32768 65534 65534, 0 32766 29167 33022, 32765 21284 512 21283, 260 513 32815 52062]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [254 15 16 3, 127 255 255 0, 95 189 128 1, 121 1 127 15]}
        U#1: {dtype: U8, shape: [32, 4], rows: [127 17 17 17, 255 166 255 166, 166 17 255 127, 166 255 127 127]}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [125 32 33 20, 126 165 254 166, 5 206 127 128, 31 0 254 142]}
- rule: TPARTADD takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
        U#1: {dtype: FP64, shape: [16, 1], rows: [5e-324]}
    run: |
      BSTART.SFU TPARTADD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
    run: |
      BSTART.SFU TPARTADD, TF32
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
      BSTART.SFU TPARTADD, E8M0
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
      BSTART.SFU TPARTADD, E2M3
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
      BSTART.SFU TPARTADD, E1M2X2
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
      BSTART.SFU TPARTADD, HiF4X2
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
      BSTART.SFU TPARTADD, S64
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
      BSTART.SFU TPARTADD, U64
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
      BSTART.SFU TPARTADD, S4X2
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
      BSTART.SFU TPARTADD, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
