id: PTO-AVS-TILE-TMIN-FLOAT-001
summary: "TMIN: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 4], rows: [inf inf -0 -inf, 0xbff0000000000001 0xffefffffffffffff -1 0xfff8000000000001, 5e-324 0 0 0x3ff0000000000002, 0x7ff8000000000001 snan -5e-324 1, 0x7ff8000000000001 -0 -1 0xfff8000000000001, 1 -inf 0x7fefffffffffffff 0x3ff0000000000001]}
      U#1: {dtype: FP64, shape: [8, 4], rows: [0 snan -0 0x3ff0000000000001, 0xbff0000000000001 0xbff0000000000001 snan 0x7ff8000000000001, -0 0 -0 0x3ff0000000000001, 0x7ff8000000000001 0 -0 0x3ff0000000000001, snan 0 0xbff0000000000001 0xbff0000000000001, 0x7ff8000000000001 0x7ff8000000000001 snan 0x3ff0000000000001]}
  run: |
    BSTART.VEC TMIN, FP64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP64, shape: [8, 4], rows: [0 inf -0 -inf, 0xbff0000000000001 0xffefffffffffffff -1 nan, -0 0 -0 0x3ff0000000000001, nan 0 -5e-324 1, nan -0 0xbff0000000000001 0xbff0000000000001, 1 -inf 0x7fefffffffffffff 0x3ff0000000000001], pad: 0}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0 -inf -0 0xffc00001, inf 0xbf800001 0x3f800001 0xffc00001, inf -0 1 1e-45, 0x7f7fffff -1 -1 0, 1 0x7fc00001 -inf 0x3f800002, 0x7fc00001 snan -1e-45 0xff7fffff]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [0 0x3f800001 0 0xbf800001, 0 0xbf800001 0x3f800001 0x7fc00001, snan -0 0x3f800001 -0, snan 0xbf800001 snan -0, 0x7fc00001 snan 0x7fc00001 0x3f800001, 0x7fc00001 0 -0 0xbf800001]}
  run: |
    BSTART.VEC TMIN, FP32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [0 -inf -0 0xbf800001, 0 0xbf800001 0x3f800001 nan, inf -0 1 -0, 0x7f7fffff 0xbf800001 -1 -0, 1 nan -inf 0x3f800001, nan 0 -1e-45 0xff7fffff], pad: 0}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [1.001 0x7f7fe000 0 snan, 0xff7fe000 1e-41 0x7fc02000 -1.001, -0 0x7fc02000 -1 1, 0xffc02000 -1e-41 inf -1, 0xffc02000 -inf 0 -0, 1 -inf inf 1.002]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [1.001 snan -0 0, -1.001 -0 0x7fc02000 -1.001, 0 snan snan 1.001, 0x7fc02000 -0 0 -1.001, -1.001 1.001 0 -0, 0x7fc02000 0x7fc02000 snan 1.001]}
  run: |
    BSTART.VEC TMIN, TF32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: TF32, shape: [8, 4], rows: [1.001 0x7f7fe000 -0 0, 0xff7fe000 -0 nan -1.001, -0 nan -1 1, nan -1e-41 0 -1.001, -1.001 -inf 0 -0, 1 -inf inf 1.001], pad: 0xff7fe000}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [0x7fc01000 -inf snan 0xffc01000, 0x7f7ff000 0 0xffc01000 0xff7ff000, 0 1 -1 6e-42, 1 -0 -1 -6e-42, -inf -1.0005 -0 0x7fc01000, 1.001 1.0005 inf inf]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [0x7fc01000 1.0005 0 -1.0005, snan -0 0x7fc01000 -1.0005, 0 0x7fc01000 -1.0005 -0, 1.0005 -0 snan -0, 0x7fc01000 -1.0005 0 snan, 1.0005 1.0005 snan 0]}
  run: |
    BSTART.VEC TMIN, HF32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: HF32, shape: [8, 4], rows: [nan -inf 0 -1.0005, 0x7f7ff000 -0 nan 0xff7ff000, 0 1 -1.0005 -0, 1 -0 -1 -6e-42, -inf -1.0005 -0 nan, 1.0005 1.0005 inf 0], pad: 0}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [-65504 -6e-8 0 snan, 1.002 1 1 65504, 0 0xfe01 -inf -1, 6e-8 0x7e01 1.001 0x7e01, 0xfe01 inf -inf -1, -1.001 inf -0 -0]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [-1.001 -0 -0 0, 1.001 0x7e01 1.001 snan, 0 0x7e01 1.001 snan, -0 snan 1.001 0x7e01, -1.001 snan 0x7e01 -1.001, -1.001 0 -0 0]}
  run: |
    BSTART.VEC TMIN, FP16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], rows: [-65504 -6e-8 -0 0, 1.001 1 1 65504, 0 nan -inf -1, -0 nan 1.001 nan, -1.001 inf -inf -1.001, -1.001 0 -0 -0], pad: 0}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [9e-41 0xffc1 -0 1, -inf -1 -0 -inf, -1.01 -1 inf 0x3f82, 1.01 0xffc1 0xff7f 0x7fc1, 0x7fc1 inf 0 -9e-41, snan 3.39e38 1 0]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [-0 0x7fc1 -0 0x7fc1, 1.01 snan 0 0x7fc1, -1.01 -1.01 0 1.01, 1.01 -1.01 -1.01 snan, 0x7fc1 snan 0 -0, 0 snan 1.01 -0]}
  run: |
    BSTART.VEC TMIN, BF16
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: BF16, shape: [16, 4], rows: [-0 nan -0 1, -inf -1 -0 -inf, -1.01 -1.01 0 1.01, 1.01 -1.01 0xff7f nan, nan inf 0 -9e-41, 0 3.39e38 1 -0], pad: 3.39e38}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [-1 -448 -1.125 -0, 0x81 0x01 448 0, 1.125 0 0 nan, -0 -0 -0 0xff, 1.25 -1 nan 1, 1 nan 0xff 0]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [nan -1.125 -1.125 0, -0 -0 nan 0, 1.125 -0 0 0, -0 nan 1.125 nan, 1.125 -1.125 nan 1.125, nan nan -1.125 nan]}
  run: |
    BSTART.VEC TMIN, E4M3
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, shape: [32, 4], rows: [-1 -448 -1.125 -0, 0x81 -0 448 0, 1.125 -0 0 0, -0 -0 -0 nan, 1.125 -1.125 nan 1, 1 nan -1.125 0], pad: 0}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [-inf 0x7f -1 -0, 0xff 1.25 -57344 -2e-5, 0xff 1 0 1, 2e-5 -0 0 -1, -1.25 57344 1.5 inf, -inf inf 0x7f snan]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [0x7f 0x7f -1.25 0, 0x7f 1.25 -1.25 -0, -1.25 1.25 -0 0x7f, -0 -0 0 snan, -1.25 snan 1.25 0, 1.25 snan snan 0]}
  run: |
    BSTART.VEC TMIN, E5M2
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: E5M2, shape: [32, 4], rows: [-inf nan -1.25 -0, nan 1.25 -57344 -2e-5, -1.25 1 -0 1, -0 -0 0 -1, -1.25 57344 1.25 0, -inf inf nan 0], pad: 0}
