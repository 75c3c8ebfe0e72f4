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
        T#1: {dtype: FP16, shape: [16, 4], rows: [0 1 -0 inf, snan 65504 -65504 0x7e01, 1.5 1 inf -inf, 3 1.001 1 -1.002, inf -6e-8 -inf 0xfe01, 0 6e-8 snan 0x8400]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfe01 0xfe01 -0 0xfe01, 0xfe01 65504 65504 -inf, -0 -inf -0 65504, 0x1000*4, -inf 6e-8 -inf 6e-8, -0 6e-8 65504 6e-8]}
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
        M#1: {dtype: FP16, shape: [16, 4], rows: [nan nan -0 nan, nan inf 0 nan, 1.5 -inf inf -inf, 3 1.002 1 -1.002, nan 0 -inf nan, 0 1e-7 nan -6.1e-5]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0 3.39e38 0x8080 -inf, 1 3 snan 1, inf 0xffc1 0 1.5, inf 0xbf82 -inf 1, 0 inf -9e-41 9e-41, snan 1.01 0xff7f 0x7fc1]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [-0 3.39e38 9e-41 3.39e38, 0xffc1 0x3b80 0xffc1 0x3b80, -inf 9e-41 0xffc1 -0, -0 0x3b80 -inf -inf, -0 0xffc1 9e-41 9e-41, 3.39e38 0x3b80 3.39e38 -inf]}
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
        M#1: {dtype: BF16, shape: [16, 4], rows: [-0 inf 0x807f -inf, nan 3 nan 1, nan nan nan 1.5, inf 0xbf82 -inf -inf, 0 nan 0 2e-40, nan 0x3f82 0 nan]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [-2 0x668790c5 65535 1, 3 0 -1 0x69293cfc, 65536 0x80000000 0x7fffffff 0x7fffffff, 1 0xc3b5332a -1 65535]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x7fffffff 65537 0x7fffffff -1, 65537 0xef544685 -1 0xef544685, 65537 -1 -1 0x7fffffff, 0x7fffffff 0xef544685 0xef544685 65537]}
    run: |
      BSTART.SFU TPARTADD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7ffffffd 0x668890c6 0x8000fffe 0, 65540 0xef544685 -2 0x587d8381, 131073 0x7fffffff 0x7ffffffe -2, 0x80000000 0xb30979af 0xef544684 131072]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 32767 32767 -32768, -2 3 256 -142, -1 1 0 255, 255 -1 -22224 6005]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 32767 -1 -1, 32767 257 257 10398, 10398 -1 10398 257, 32767 -1 10398 257]}
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-32768 -2 32766 32767, 32765 260 513 10256, 10397 0 10398 512, -32514 -2 -11826 6262]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 3 0 100, -2 15 16 -29, 1 127 15 -128, -1 1 61 -1]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-1 17 -27 17, 127 17 17 -27, -1 127 127 -1, -1 127 -27 -27]}
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [126 20 -27 117, 125 32 33 -56, 0 -2 -114 127, -2 -128 34 -28]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 1 65535 1, 65535 3 0xffffffff 0, 0x7fffffff 0x80000000 0xfffffffe 65536, 0x6e0682fa 0xb299e50a 0xffffffff 0x901cbaef]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0x7fffffff 65537 0xffffffff, 0x7fffffff 65537 0xffffffff 0x81645381, 0xffffffff 0xffffffff 0x7fffffff 65537, 65537 0x81645381 0x81645381 0x81645381]}
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0x80000000 131072 0, 0x8000fffe 65540 0xfffffffe 0x81645381, 0x7ffffffe 0x7fffffff 0x7ffffffd 131073, 0x6e0782fb 0x33fe388b 0x81645380 0x11810e70]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [1 32767 3 255, 41728 65535 65534 256, 0 45169 255 1, 32767 32768 65535 21508]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65535 32767 257 32767, 257 50389 32767 257, 50389 50389 257 32767, 65535 65535 65535 50389]}
    run: |
      BSTART.SFU TPARTADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [0 65534 260 33022, 41985 50388 32765 513, 50389 30022 512 32768, 32766 32767 65534 6361]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [16 199 1 128, 15 126 15 0, 183 127 127 3, 254 255 1 255]}
        U#1: {dtype: U8, shape: [32, 4], rows: [17 17 127 255, 17 46 127 46, 46 127 255 17, 127 255 255 46]}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [33 216 128 127, 32 172 142 46, 229 254 126 20, 125 254 0 45]}
- rule: TPARTADD takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
    run: |
      BSTART.SFU TPARTADD, HF32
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
      BSTART.SFU TPARTADD, E5M2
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
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.SFU TPARTADD, E2M1X2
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
