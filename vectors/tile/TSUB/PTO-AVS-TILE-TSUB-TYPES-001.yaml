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
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [0 1e-323 -inf 0, nan 0x800fffffffffffff 0x3ff0000000000002 -inf, nan -inf 1 nan, 0 nan nan 0xbff0000000000002, inf 3 1.5 nan, inf -0 nan nan], pad: 0x7fefffffffffffff}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [inf 1 inf 1e-45, 0x80800000 0x7f7fffff 3 snan, 1.5 inf snan -1e-45, 0x7fc00001 0 -inf 0xff7fffff, -inf 0x3f800001 0xbf800002 0, -0 1 1 0xffc00001]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [inf inf 0 -1e-45, -1e-45 0xff7fffff 0xb3800000 0x7fc00001, 0 0x7fc00001 0xff7fffff -1e-45, inf 0 inf 0xff7fffff, 0xff7fffff 0xb3800000 0xb3800000 0x7fc00001, 0 0x7fc00001 0xb3800000 -1e-45]}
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
        M#1: {dtype: FP32, shape: [8, 4], rows: [nan -inf inf 3e-45, 0x807fffff inf 3 nan, 1.5 nan nan 0, nan 0 -inf 0, -inf 0x3f800002 0xbf800002 nan, -0 nan 1 nan]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0 -1e-41 0x80800000 0x7f7fe000, -0 0x7fc02000 inf -inf, snan 0xff7fe000 -1.002 inf, 0xffc02000 0 1.001 1, -inf 1 3 1, 1e-41 1.5 inf snan]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0x7fc02000 -1e-41 -1e-41 0xff7fe000, 0 inf 0 0xff7fe000, 0x7fc02000 0xff7fe000 0xba000000 inf, -1e-41 0 0xba000000 0x7fc02000, inf 0xba000000 0xba000000 inf, -1e-41 0 0x7fc02000 0xff7fe000]}
    run: |
      BSTART.VEC TSUB, TF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [nan 0 0x807fe000 inf, -0 nan inf -inf, nan 0 -1.002 nan, nan 0 1.002 nan, -inf 1 3 -inf, 2e-41 1.5 nan nan], pad: 0xff7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [-inf 1 inf 0, 0x80800000 0xffc01000 0x7fc01000 3, 0xff7ff000 -0 1.0005 6e-42, -6e-42 1.5 0 -inf, snan 1 inf snan, -1.001 inf 1 0x7f7ff000]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [inf 0x7fc01000 0x7fc01000 0x7fc01000, -6e-42 -6e-42 inf 0xb9800000, 0xff7ff000 0 0xb9800000 -6e-42, -6e-42 0 0 0xff7ff000, 0xff7ff000 0xb9800000 inf 0x7fc01000, 0xb9800000 0 inf 0xff7ff000]}
    run: |
      BSTART.VEC TSUB, HF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [-inf nan nan nan, 0x807ff000 nan nan 3, 0 -0 1.001 1e-41, 0 1.5 0 -inf, nan 1 nan nan, -1.001 inf -inf inf], pad: 0}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-65504 0 -6e-8 0x7e01, 0xfe01 -1.002 1.001 0, -inf inf 1.5 1, 6e-8 65504 1 1, inf -inf -0 inf, snan snan 3 0x8400]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-65504 0 -6e-8 inf, -6e-8 0x9000 0x9000 0x7e01, inf 0x7e01 0 0x7e01, -6e-8 -65504 inf 0x9000, inf -65504 0 0, -65504 0x7e01 0x9000 -6e-8]}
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
        M#1: {dtype: FP16, shape: [16, 4], rows: [0 0 0 nan, nan -1.002 1.002 nan, -inf nan 1.5 nan, 1e-7 inf -inf 1, nan -inf -0 inf, nan nan 3 -6.1e-5]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0 0x7fc1 -inf snan, 1 inf snan 9e-41, 0xff7f 3 1.01 3.39e38, inf 0xffc1 0x8080 1.5, 0 1 -inf 0xbf82, inf 1 -9e-41 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0 inf inf 0xff7f, 0xbb80 0 0x7fc1 -9e-41, 0xff7f 0xbb80 0xbb80 0xff7f, 0x7fc1 -9e-41 -9e-41 0, 0 inf 0xff7f 0xbb80, inf 0x7fc1 -9e-41 0x7fc1]}
    run: |
      BSTART.VEC TSUB, BF16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1500000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [-0 nan -inf nan, 1 inf nan 2e-40, 0 3 0x3f82 inf, nan nan 0x807f 1.5, 0 -inf -inf 0xbf82, nan nan 0 nan], pad: 0xff7f}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0 1 0 448, 3 nan 1 -1.25, -0 0xff 0 nan, 0x01 -0 1.125 0, 1 0x88 nan 1.5, 0 -0 0x81 -448]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [nan 0 0 -448, -0.0625 0 nan -0.0625, -448 0x81 0 nan, 0x81 0 -0.0625 0, -0.0625 0x81 -448 0, nan 0 0x81 -448]}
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
        M#1: {dtype: E4M3, shape: [32, 4], rows: [nan 1 0 nan, 3 nan nan -1.25, 448 nan 0 nan, 0x02 -0 1.25 0, 1 -0.014 nan 1.5, nan -0 0 0]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [snan inf 2e-5 1, -inf -0 1 57344, inf 0xff 1.5 0, -2e-5 -6e-5 -inf 0x7f, 0 -1.5 -57344 1, snan 3 inf 1.25]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [-57344 0x7f -2e-5 0x7f, -57344 0 inf -57344, inf -2e-5 0 0, -2e-5 -2e-5 inf inf, 0x7f -0.125 -57344 -0.125, 0x7f -0.125 0 -0.125]}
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
        M#1: {dtype: E5M2, shape: [32, 4], rows: [nan nan 3e-5 nan, -inf -0 -inf inf, nan nan 1.5 0, 0 -5e-5 -inf nan, nan -1.5 0 1, nan 3 inf 1.5]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x8000000000000000 1 0xffffffffffffffff 0x00000000ffffffff, 0x7fffffffffffffff 0xffffffffffffffff 0x1dc96fb545758bad 0xfffffffffffffffe, 3 0x57bee860b7fa8f08 0x0000000100000000 0x7fffffffffffffff, 0x00000000ffffffff 0 0xef0445439f4e40c8 1]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0x7fffffffffffffff, 0xffffffffffffffff 0xfd824deafe28b3cb 0xfd824deafe28b3cb 0x7fffffffffffffff, 0x0000000100000001 0x0000000100000001 0x0000000100000001 0x7fffffffffffffff, 0x0000000100000001 0xfd824deafe28b3cb 0xfd824deafe28b3cb 0x7fffffffffffffff]}
    run: |
      BSTART.VEC TSUB, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x8000000000000001 2 0 0x8000000100000000, 0x8000000000000000 0x027db21501d74c34 0x204721ca474cd7e2 0x7fffffffffffffff, 0xffffffff00000002 0x57bee85fb7fa8f07 0xffffffffffffffff 0, 0xfffffffffffffffe 0x027db21501d74c35 0xf181f758a1258cfd 0x8000000000000002]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 3 0xffffffff 65535, 0xe2f174ad 0xfffffffe 0x80000000 0xecb33678, 1 0x7fffffff 65536 0, 1 65535 0x1776968c 0x7fffffff]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0x1098097f 65537 0xffffffff 0x7fffffff, 65537 0x7fffffff 0xffffffff 0x1098097f, 0xffffffff 0xffffffff 65537 0x1098097f, 0x7fffffff 65537 0x1098097f 0x7fffffff]}
    run: |
      BSTART.VEC TSUB, U32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xef67f680 0xffff0002 0 0x80010000, 0xe2f074ac 0x7fffffff 0x80000001 0xdc1b2cf9, 2 0x80000000 0xffffffff 0xef67f681, 0x80000002 0xfffffffe 0x06de8d0d 0], pad: 0xffffffff}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [32767 32767 256 3, 1 255 32768 255, 1 65535 65535 0, 62285 65534 61646 60262]}
        U#1: {dtype: U16, shape: [16, 4], rows: [32767 65535 257 257, 32767 32767 65535 257, 65535 65535 57521 57521, 257 32767 57521 57521]}
    run: |
      BSTART.VEC TSUB, U16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [0 32768 65535 65282, 32770 33024 32769 65534, 2 0 8014 8015, 62028 32767 4125 2741], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [0 1 255 1, 127 115 15 128, 254 127 255 128, 15 16 3 85]}
        U#1: {dtype: U8, shape: [32, 4], rows: [95 255 255 127, 127 17 127 255, 127 255 95 95, 17 17 17 95]}
    run: |
      BSTART.VEC TSUB, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [161 2 0 130, 0 98 144 129, 127 128 160 33, 254 255 242 246], pad: 255}
- rule: TSUB takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [-6 -23]}
        U#1: {dtype: S64, shape: [8, 2], rows: [-16 36]}
    run: |
      BSTART.VEC TSUB, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [8, 2], rows: [10 -59]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [-19 50]}
        U#1: {dtype: S32, shape: [16, 2], rows: [-56 -39]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 2], rows: [37 89]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [-55 -7]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-35 55]}
    run: |
      BSTART.VEC TSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [32, 2], rows: [-20 -62]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [43 53]}
        U#1: {dtype: S8, shape: [64, 2], rows: [-17 -29]}
    run: |
      BSTART.VEC TSUB, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [64, 2], rows: [60 82]}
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
