id: PTO-AVS-TILE-TSUB-TYPES-001
summary: "TSUB: the types that it takes"
instruction: TSUB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [-5e-324 5e-324 -inf 0xffefffffffffffff, snan 0x8010000000000000 0x3ff0000000000001 -inf, 0xfff8000000000001 1 1 0, 0 0x7ff8000000000001 inf 0xbff0000000000002, inf 3 1.5 1, 0x7fefffffffffffff -0 snan inf]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [-5e-324 -5e-324 inf 0xffefffffffffffff, 0xffefffffffffffff -5e-324 0xbca0000000000000 0xffefffffffffffff, -5e-324 inf 0xbca0000000000000 0x7ff8000000000001, 0 inf inf 0xbca0000000000000, 0 0xbca0000000000000 0 0x7ff8000000000001, 0xffefffffffffffff 0 0x7ff8000000000001 0x7ff8000000000001]}
    run: |
      BSTART.VEC TSUB, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [0 1e-323 -inf 0, nan 0x800fffffffffffff 0x3ff0000000000002 -inf, nan -inf 1 nan, 0 nan nan 0xbff0000000000002, inf 3 1.5 nan, inf -0 nan nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [inf inf 1 snan, 1e-45 0x80800000 0x7f7fffff 3, 1.5 inf snan -1e-45, -inf 0 0 0xff7fffff, -inf 0x3f800001 0xbf800002 1, -0 0x7fc00001 1 0xffc00001]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0 inf inf 0x7fc00001, -1e-45 -1e-45 0xff7fffff 0xb3800000, 0 0x7fc00001 0xff7fffff -1e-45, inf 0 0x7fc00001 0xff7fffff, 0xff7fffff 0xb3800000 0xb3800000 0x7fc00001, 0 inf 0xb3800000 -1e-45]}
    run: |
      BSTART.VEC TSUB, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [inf nan -inf nan, 3e-45 0x807fffff inf 3, 1.5 nan nan 0, -inf 0 nan 0, -inf 0x3f800002 0xbf800002 nan, -0 nan 1 nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [inf snan 3 -1e-41, 0x80800000 0x7f7fe000 -0 1, inf 0xffc02000 -1.002 0xff7fe000, -inf -inf 0 1.001, snan inf 1 0, 1.5 1 1e-41 0x7fc02000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [inf 0x7fc02000 0xba000000 -1e-41, -1e-41 0xff7fe000 0 inf, 0 -1e-41 0xba000000 0xff7fe000, inf 0xff7fe000 0 0xba000000, 0xff7fe000 0x7fc02000 0xba000000 0x7fc02000, 0 0x7fc02000 -1e-41 inf]}
    run: |
      BSTART.VEC TSUB, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [nan nan 3 0, 0x807fe000 inf -0 -inf, inf nan -1.002 0, -inf -inf 0 1.002, nan nan 1 nan, 1.5 nan 2e-41 nan]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1 inf 0xff7ff000 -inf, 0x80800000 0xffc01000 0x7fc01000 3, 0 -0 1.0005 6e-42, -6e-42 1.5 0 -inf, snan 1 inf snan, -1.001 inf 1 0x7f7ff000]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [0x7fc01000 0 0xff7ff000 inf, -6e-42 -6e-42 inf 0xb9800000, 0x7fc01000 0 0xb9800000 -6e-42, -6e-42 0 0 0xff7ff000, 0xff7ff000 0xb9800000 inf 0x7fc01000, 0xb9800000 0x7fc01000 inf 0xff7ff000]}
    run: |
      BSTART.VEC TSUB, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [nan inf 0 -inf, 0x807ff000 nan nan 3, nan -0 1.001 1e-41, 0 1.5 0 -inf, nan 1 nan nan, -1.001 nan -inf inf]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-6e-8 -65504 0 snan, 0x7e01 0xfe01 -1.002 1.001, 1 inf 0 1.5, -inf 6e-8 inf -inf, 1 3 -0 inf, 1 0x8400 snan 65504]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-6e-8 -65504 0 0x7e01, inf -6e-8 0x9000 0x9000, 0x7e01 inf 0x7e01 0, inf -6e-8 0 -65504, 0x9000 0x9000 0 0x7e01, inf -6e-8 -65504 -65504]}
    run: |
      BSTART.VEC TSUB, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0 0 0 nan, nan nan -1.002 1.002, nan nan nan 1.5, -inf 1e-7 inf -inf, 1 3 -0 nan, -inf -6.1e-5 nan inf]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xbf82 -0 0x7fc1 -inf, snan 1 inf inf, 9e-41 -9e-41 3 1.01, 1 0xffc1 0x8080 1.5, 0 inf 0xff7f snan, 0 3.39e38 -inf 1]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xbb80 0 inf inf, 0xff7f 0xbb80 0 0x7fc1, -9e-41 -9e-41 0xbb80 0xbb80, 0x7fc1 -9e-41 -9e-41 0, 0 inf 0xff7f 0x7fc1, 0x7fc1 0xff7f 0xff7f inf]}
    run: |
      BSTART.VEC TSUB, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0xbf82 -0 nan -inf, nan 1 inf nan, 2e-40 0 3 0x3f82, nan nan 0x807f 1.5, 0 nan 0 nan, nan inf -inf -inf]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [448 0 1 0, nan 3 -0 nan, -1.25 0xff -0 0, 0x01 -0 1.125 nan, 1 0x88 -448 1.5, 1 0 0x81 0]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [-448 nan 0 0, nan -0.0625 0 0, -0.0625 0x81 -448 0, 0x81 0 -0.0625 -448, -0.0625 0x81 -448 0, nan nan 0x81 0]}
    run: |
      BSTART.VEC TSUB, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1400000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [nan nan 1 0, nan 3 -0 nan, -1.25 nan 448 0, 0x02 -0 1.25 nan, 1 -0.014 0 1.5, nan nan 0 0]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [inf 3 snan 2e-5, -inf -0 1 57344, snan 0xff 1.5 0, -2e-5 -6e-5 -inf 0x7f, 1 -1.5 -57344 1, 0 inf inf 1.25]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [inf -0.125 -57344 -2e-5, -57344 0 inf -57344, 0x7f -2e-5 0 0, -2e-5 -2e-5 inf inf, 0x7f -0.125 -57344 -0.125, 0x7f 0x7f 0 -0.125]}
    run: |
      BSTART.VEC TSUB, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [nan 3 nan 3e-5, -inf -0 -inf inf, nan nan 1.5 0, 0 -5e-5 -inf nan, nan -1.5 0 1, nan nan inf 1.5]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [1 1 3 0xffffffffffffffff, 0x00000000ffffffff 0x7fffffffffffffff 0xffffffffffffffff 0xfd824deafe28b3cb, 0xfffffffffffffffe 0x0000000100000000 0x00000000ffffffff 0x8000000000000000, 0xef0445439f4e40c8 0x1dc96fb545758bad 0 0x7fffffffffffffff]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0x7fffffffffffffff 0x0000000100000001 0xffffffffffffffff, 0x7fffffffffffffff 0xffffffffffffffff 0x0b2372f6cb6ea6bc 0x0b2372f6cb6ea6bc, 0x7fffffffffffffff 0x0000000100000001 0x0000000100000001 0xffffffffffffffff, 0x0000000100000001 0x0b2372f6cb6ea6bc 0x0b2372f6cb6ea6bc 0x7fffffffffffffff]}
    run: |
      BSTART.VEC TSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [2 0x8000000000000002 0xffffffff00000002 0, 0x8000000100000000 0x8000000000000000 0xf4dc8d0934915943 0xf25edaf432ba0d0f, 0x7fffffffffffffff 0xffffffffffffffff 0xfffffffffffffffe 0x8000000000000001, 0xef0445429f4e40c7 0x12a5fcbe7a06e4f1 0xf4dc8d0934915944 0]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0 0xecb33678 0x1098097f 0xffffffff, 0xffffffff 65535 65535 0xfffffffe, 0x03726944 0x7fffffff 1 0x80000000, 3 1 65536 0x7fffffff]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xc025e85f 65537 0xc025e85f 0xc025e85f, 0xffffffff 0x7fffffff 65537 0x7fffffff, 0xc025e85f 0xffffffff 0xffffffff 0xffffffff, 65537 0x7fffffff 65537 0x7fffffff]}
    run: |
      BSTART.VEC TSUB, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x3fda17a1 0xecb23677 0x50722120 0x3fda17a0, 0 0x80010000 0xfffffffe 0x7fffffff, 0x434c80e5 0x80000000 2 0x80000001, 0xffff0002 0x80000002 0xffffffff 0]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [60624 32767 256 0, 32767 52255 1 255, 1 32768 65535 65535, 65534 3 255 22811]}
        U#1: {dtype: U16, shape: [16, 4], rows: [42554 32767 257 42554, 65535 257 32767 32767, 65535 65535 65535 42554, 32767 257 257 42554]}
    run: |
      BSTART.VEC TSUB, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [18070 0 65535 22982, 32768 51998 32770 33024, 2 32769 0 22981, 32767 65282 65534 45793]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [85 1 128 95, 3 1 127 15, 254 16 255 15, 255 127 0 117]}
        U#1: {dtype: U8, shape: [32, 4], rows: [17 255 255 24, 17 127 127 127, 127 17 24 17, 255 255 24 24]}
    run: |
      BSTART.VEC TSUB, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [68 2 129 71, 242 130 0 144, 127 255 231 254, 0 128 232 93]}
- rule: TSUB takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [22 6]}
        U#1: {dtype: S64, shape: [8, 2], rows: [-19 -16]}
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [8, 2], rows: [41 22]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [-46 19]}
        U#1: {dtype: S32, shape: [16, 2], rows: [-39 -56]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 2], rows: [-7 75]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [43 -55]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-5 -35]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [32, 2], rows: [48 -20]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-31 43]}
        U#1: {dtype: S8, shape: [64, 2], rows: [54 17]}
    run: |
      BSTART.VEC TSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [64, 2], rows: [-85 26]}
- rule: TSUB takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TSUB, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TSUB, E3M2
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
      BSTART.VEC TSUB, E1M2X2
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
      BSTART.VEC TSUB, HiF4X2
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
      BSTART.VEC TSUB, U4X2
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
      BSTART.VEC TSUB, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
