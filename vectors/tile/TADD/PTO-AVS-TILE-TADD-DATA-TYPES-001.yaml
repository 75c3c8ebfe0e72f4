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
      B.DATR Zero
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
        T#1: {dtype: S32, shape: [8, 4], rows: [-1 0x80000000 3 0x7fffffff, 0x13bc3369 65535 1 0x7fffffff, 0 65535 0x7f8381ef -1, 0xaf428f58 -2 1 65536]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x7b922d56 -1 65537 -1, 65537 0x7fffffff 0x7fffffff 0x7fffffff, 0x7b922d56 65537 0x7b922d56 -1, 0x7b922d56 0x7fffffff -1 65537]}
    run: |
      BSTART.VEC TADD, S32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7b922d55 0x7fffffff 65540 0x7ffffffe, 0x13bd336a 0x8000fffe 0x80000000 -2, 0x7b922d56 131072 0xfb15af45 -2, 0x2ad4bcae 0x7ffffffd 0 131073], pad: 0}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-1 255 0 255, 3 -1 1 32767, 28892 10019 -32768 1, 32767 -9810 256 -2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22674 32767 -22674 257, 257 -1 32767 32767, -22674 -22674 -1 -1, -1 257 257 32767]}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-22675 -32514 -22674 512, 260 -2 -32768 -2, 6218 -12655 32767 0, 32766 -9553 513 32765], pad: 0}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-1 15 0 -98, 15 1 3 1, 73 -2 -128 -1, 122 16 127 127]}
        U#1: {dtype: S8, shape: [32, 4], rows: [13 127 13 13, 17 127 17 -1, 13 127 -1 -1, 17 17 127 -1]}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [12 -114 13 -85, 32 -128 20 0, 86 125 127 -2, -117 33 -2 126], pad: -128}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x00000000ffffffff 1 3 0x7fffffffffffffff, 0 0x0000000100000000 0x7fffffffffffffff 1, 0x00000000ffffffff 0x8000000000000000 0x5c324f66425262d7 0x6f7ceca53ed82b23, 0xfffffffffffffffe 0xb8d7df2e373dfdcf 0xffffffffffffffff 0xffffffffffffffff]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001 0xffffffffffffffff, 0xf621e55d21cb95dd 0x0000000100000001 0x7fffffffffffffff 0x7fffffffffffffff, 0x0000000100000001 0xffffffffffffffff 0xf621e55d21cb95dd 0x0000000100000001, 0x7fffffffffffffff 0xf621e55d21cb95dd 0xffffffffffffffff 0xf621e55d21cb95dd]}
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x80000000fffffffe 0 0x0000000100000004 0x7ffffffffffffffe, 0xf621e55d21cb95dd 0x0000000200000001 0xfffffffffffffffe 0x8000000000000000, 0x0000000200000000 0x7fffffffffffffff 0x525434c3641df8b4 0x6f7ceca63ed82b24, 0x7ffffffffffffffd 0xaef9c48b590993ac 0xfffffffffffffffe 0xf621e55d21cb95dc]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x80000000 0x7fffffff 65535 3, 0x8bcea060 1 0x4341bb9f 65535, 0 0xd499e462 0xffffffff 0xfffffffe, 1 0x7fffffff 0xffffffff 65536]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x7fffffff 0x7fffffff 65537, 65537 0xffffffff 0x9bb0d80e 65537, 0x9bb0d80e 0x9bb0d80e 0x9bb0d80e 0x7fffffff, 0x7fffffff 0xffffffff 0xffffffff 65537]}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x7fffffff 0xfffffffe 0x8000fffe 65540, 0x8bcfa061 0 0xdef293ad 131072, 0x9bb0d80e 0x704abc70 0x9bb0d80d 0x7ffffffd, 0x80000000 0x7ffffffe 0xfffffffe 131073], pad: 0}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [0 16159 255 1, 65534 63158 65535 1, 32767 3 32768 255, 65535 32767 5148 256]}
        U#1: {dtype: U16, shape: [16, 4], rows: [50695 257 257 32767, 32767 50695 50695 65535, 32767 257 65535 32767, 65535 65535 50695 257]}
    run: |
      BSTART.VEC TADD, U16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [50695 16416 512 32768, 32765 48317 50694 0, 65534 260 32767 33022, 65534 32766 55843 513], pad: 65535}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [0 1 218 209, 128 238 16 15, 255 1 3 127, 15 255 254 127]}
        U#1: {dtype: U8, shape: [32, 4], rows: [133 127 133 17, 255 133 17 17, 255 255 17 255, 127 133 127 127]}
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [133 128 95 226, 127 115 33 32, 254 0 20 126, 142 132 125 254]}
- rule: TADD takes these types
  tags: [numeric-profile]
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 2], rows: [-1.25 1.5]}
        U#1: {dtype: FP64, shape: [8, 2], rows: [-3 -0.75]}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [8, 2], rows: [-4.25 0.75]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [-1.5 0.5]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [3.5 1.5]}
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], rows: [2 2]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 2], rows: [-0.5 -3.5]}
        U#1: {dtype: TF32, shape: [16, 2], rows: [-3.5 3]}
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [16, 2], rows: [-4 -0.5]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, shape: [16, 2], rows: [-2.5 -1.25]}
        U#1: {dtype: HF32, shape: [16, 2], rows: [3 -1.75]}
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [16, 2], rows: [0.5 -3]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 2], rows: [-3.5 0.5]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [1.5 -2.5]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [32, 2], rows: [-2 -2]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 2], rows: [-2 2.5]}
        U#1: {dtype: BF16, shape: [32, 2], rows: [1.75 -0.75]}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [32, 2], rows: [-0.25 1.75]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [64, 2], rows: [0.75 -1.25]}
        U#1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 2]}
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [64, 2], rows: [0.25 0.75]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [64, 2], rows: [-0.75 3.5]}
        U#1: {dtype: E5M2, shape: [64, 2], rows: [-1.5 2]}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        M#1: {dtype: E5M2, shape: [64, 2], rows: [-2 6]}
- rule: TADD takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TADD, E3M2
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
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TADD, HiF4X2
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
