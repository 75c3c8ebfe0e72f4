id: PTO-AVS-TILE-TADD-DATA-TYPES-001
summary: "TADD: the types that it takes"
instruction: TADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x0000000100000000 0x00000000ffffffff 0x44a039f32d198798 0x7fffffffffffffff, 0x642fa9ad89c1b77d 0 -1 0xe9673bd69c0a106a, 0x8000000000000000 0x7fffffffffffffff 1 0x00000000ffffffff, -2 -1 1 3]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x0000000100000001 0x0000000100000001 0x0000000100000001 -1, 0x4933ca45e74ff53b 0x4933ca45e74ff53b -1 0x4933ca45e74ff53b, -1 0x7fffffffffffffff -1 0x7fffffffffffffff, 0x7fffffffffffffff 0x4933ca45e74ff53b 0x7fffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x0000000200000001 0x0000000200000000 0x44a039f42d198799 0x7ffffffffffffffe, 0xad6373f37111acb8 0x4933ca45e74ff53b -2 0x329b061c835a05a5, 0x7fffffffffffffff -2 0 0x80000000fffffffe, 0x7ffffffffffffffd 0x4933ca45e74ff53a 0x8000000000000000 0x0000000100000004]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [3 0x7b922d56 0xaf428f58 0x80000000, -1 0x7fffffff 65535 65535, 1 -2 0 65536, 1 0x3f6f6728 0x7fffffff -1]}
        U#1: {dtype: S32, shape: [8, 4], rows: [65537 0xcd58d7f2 65537 -1, 0xcd58d7f2 -1 65537 0x7fffffff, 0x7fffffff 0x7fffffff 0xcd58d7f2 65537, -1 0xcd58d7f2 0x7fffffff -1]}
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [65540 0x48eb0548 0xaf438f59 0x7fffffff, 0xcd58d7f1 0x7ffffffe 131072 0x8000fffe, 0x80000000 0x7ffffffd 0xcd58d7f2 131073, 0 0x0cc83f1a -2 -2]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [1 255 256 15179, -22674 0 -1 32767, 3 1 30648 32767, -32768 255 -2 -1]}
        U#1: {dtype: S16, shape: [16, 4], rows: [32767 32767 257 30276, 257 30276 30276 -1, 257 -1 30276 32767, -1 257 32767 -1]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-32768 -32514 513 -20081, -22417 30276 30275 32766, 260 0 -4612 -2, 32767 512 32765 -2]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [127 15 15 13, -98 0 58 3, 1 16 1 -128, -1 127 -1 -2]}
        U#1: {dtype: S8, shape: [32, 4], rows: [-1 127 17 98, 17 98 98 17, 127 17 -1 -1, -1 127 98 127]}
    run: |
      BSTART.VEC TADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [126 -114 32 111, -81 98 -100 20, -128 33 0 127, -2 -2 97 125]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfffffffffffffffe 0xffffffffffffffff 1 0x7fffffffffffffff, 0xffffffffffffffff 3 0x7fffffffffffffff 0xf621e55d21cb95dd, 0x00000000ffffffff 0x0000000100000000 0x7ca4ba119cc5a3dc 0x8000000000000000, 0 0x00000000ffffffff 1 0x2101aaf2e124a68f]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0x7fffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff, 0xa145e714dab2b3a7 0x0000000100000001 0xffffffffffffffff 0x0000000100000001, 0x7fffffffffffffff 0x0000000100000001 0xa145e714dab2b3a7 0xffffffffffffffff, 0xa145e714dab2b3a7 0x0000000100000001 0xffffffffffffffff 0xa145e714dab2b3a7]}
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x7ffffffffffffffd 0xfffffffffffffffe 0x8000000000000000 0xfffffffffffffffe, 0xa145e714dab2b3a6 0x0000000100000004 0x7ffffffffffffffe 0xf621e55e21cb95de, 0x80000000fffffffe 0x0000000200000001 0x1deaa12677785783 0x7fffffffffffffff, 0xa145e714dab2b3a7 0x0000000200000000 0 0xc2479207bbd75a36]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x127a5618 65535 0xffffffff 0x80000000, 3 0x7fffffff 1 0xff2255cb, 1 0 65536 65535, 0xfffffffe 0x7fffffff 0x37fe05a3 0xffffffff]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x3b1da2a4 65537 0x3b1da2a4 0xffffffff, 65537 0xffffffff 0x7fffffff 65537, 0xffffffff 0x3b1da2a4 65537 0x7fffffff, 0x7fffffff 0x7fffffff 0x3b1da2a4 0xffffffff]}
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x4d97f8bc 131072 0x3b1da2a3 0x7fffffff, 65540 0x7ffffffe 0x80000000 0xff2355cc, 0 0x3b1da2a4 131073 0x8000fffe, 0x7ffffffd 0xfffffffe 0x731ba847 0xfffffffe]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [1 65535 256 14102, 3 255 32617 61386, 32767 1 0 255, 65534 65535 32767 32768]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 61724 257 61724, 257 257 257 61724, 65535 65535 61724 32767, 32767 65535 32767 65535]}
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [32768 61723 513 10290, 260 512 32874 57574, 32766 0 61724 33022, 32765 65534 65534 32767]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [255 3 1 128, 254 16 15 236, 1 27 0 15, 1 255 127 127]}
        U#1: {dtype: U8, shape: [32, 4], rows: [255 17 127 255, 127 17 17 86, 255 86 86 127, 17 86 255 127]}
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [254 20 128 127, 125 33 32 66, 0 113 86 142, 18 85 126 254]}
- rule: TADD takes these types
  tags: [numeric-profile]
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 2], rows: [-1.25 -1.75]}
        U#1: {dtype: FP64, shape: [8, 2], rows: [-0.75 1.75]}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [8, 2], rows: [-2 0]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [0.5 1.25]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [-3 -0.75]}
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], rows: [-2.5 0.5]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 2], rows: [-1.5 0.5]}
        U#1: {dtype: TF32, shape: [16, 2], rows: [3.5 1.5]}
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [16, 2], rows: [2 2]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, shape: [16, 2], rows: [-0.5 -3.5]}
        U#1: {dtype: HF32, shape: [16, 2], rows: [-3.5 3]}
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [16, 2], rows: [-4 -0.5]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 2], rows: [-2.5 -1.25]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [3 -1.75]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [32, 2], rows: [0.5 -3]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 2], rows: [-3.5 0.5]}
        U#1: {dtype: BF16, shape: [32, 2], rows: [1.5 -2.5]}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [32, 2], rows: [-2 -2]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [64, 2], rows: [-2 2.5]}
        U#1: {dtype: E4M3, shape: [64, 2], rows: [1.75 -0.75]}
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [64, 2], rows: [-0.25 1.75]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [64, 2], rows: [0.75 -1.25]}
        U#1: {dtype: E5M2, shape: [64, 2], rows: [-0.5 2]}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [64, 2], rows: [0.25 0.75]}
- rule: TADD takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
        U#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TADD, HiF8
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
      BSTART.VEC TADD, E2M3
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
      BSTART.VEC TADD, E2M1X2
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
      BSTART.VEC TADD, E1M2X2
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
      BSTART.VEC TADD, U4X2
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
      BSTART.VEC TADD, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
