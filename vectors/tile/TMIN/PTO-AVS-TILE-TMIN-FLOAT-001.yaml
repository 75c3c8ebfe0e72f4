id: PTO-AVS-TILE-TMIN-FLOAT-001
summary: "TMIN: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 4], rows: [inf inf -0 0xfff8000000000001, 0xbff0000000000001 -inf -1 0xfff8000000000001, 5e-324 0 0 0x3ff0000000000002, 0x7ff8000000000001 snan -5e-324 1, 0x7ff8000000000001 -0 -1 0xfff0000000000001, 1 -inf 0x7fefffffffffffff 0x3ff0000000000001]}
      U#1: {dtype: FP64, shape: [8, 4], rows: [0 snan -0 0x3ff0000000000001, 0xbff0000000000001 0xbff0000000000001 snan 0x7ff8000000000001, -0 0 -0 0x3ff0000000000001, 0x7ff8000000000001 0 -0 0x3ff0000000000001, snan 0 0xbff0000000000001 0xbff0000000000001, 0x7ff8000000000001 0x7ff8000000000001 snan 0x3ff0000000000001]}
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP64, shape: [8, 4], rows: [0 inf -0 0x3ff0000000000001, 0xbff0000000000001 -inf -1 nan, -0 0 -0 0x3ff0000000000001, nan 0 -5e-324 1, nan -0 0xbff0000000000001 0xbff0000000000001, 1 -inf 0x7fefffffffffffff 0x3ff0000000000001]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800002 0xffc00001 -1 0, 1 -0 0xff800001 inf, 0xbf800001 0xffc00001 -inf 0x3f800001, -inf 1e-45 -0 0x7f7fffff, -1 1 inf -1e-45, 0 0x7fc00001 snan 0x7fc00001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800001 0x3f800001 0xbf800001 0, 0x3f800001 0 0xbf800001 0, 0xbf800001 0x7fc00001 0x7fc00001 0x3f800001, 0xbf800001 -0 -0 snan, snan 0x7fc00001 snan -0, -0 0x7fc00001 0 snan]}
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [0x3f800001 0x3f800001 0xbf800001 0, 1 -0 0xbf800001 0, 0xbf800001 nan -inf 0x3f800001, -inf -0 -0 0x7f7fffff, -1 1 inf -1e-45, -0 nan 0 nan]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.002 -1.001 inf, snan -inf 0xff802000 0, 0x7fc02000 1 -1e-41 0, 0xffc02000 0x7f7fe000 1e-41 -1, -inf 1 1.001 inf, 0x7fc02000 -1 0xffc02000 -0]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.001 -1.001 snan, 0 0x7fc02000 -1.001 -0, snan 1.001 -0 0, 1.001 snan -0 -1.001, -1.001 0x7fc02000 1.001 0, 0x7fc02000 snan 0x7fc02000 0]}
  run: |
    BSTART.VEC TMIN, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.001 -1.001 inf, 0 -inf -1.001 -0, nan 1 -1e-41 0, 1.001 0x7f7fe000 -0 -1.001, -inf 1 1.001 0, nan -1 nan -0]}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [0x7fc01000 -inf 0xff801000 1.0005, 1 -1 0x7fc01000 inf, 0x7f7ff000 1.001 0xffc01000 snan, -1.0005 -6e-42 -0 0, -inf 0xffc01000 -0 6e-42, -1 0 1 inf]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [snan 0x7fc01000 -1.0005 1.0005, 1.0005 snan 0x7fc01000 0, snan 1.0005 1.0005 0, -1.0005 -0 0 -0, -1.0005 0x7fc01000 -0 -0, -1.0005 0 0x7fc01000 snan]}
  run: |
    BSTART.VEC TMIN, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: HF32, shape: [8, 4], rows: [nan -inf -1.0005 1.0005, 1 -1 nan 0, 0x7f7ff000 1.0005 1.0005 0, -1.0005 -6e-42 -0 -0, -inf nan -0 -0, -1.0005 0 1 inf]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [0xfe01 1.001 0xfc01 -1.001, 0x7e01 0 -1 -1, -6e-8 0x7e01 -inf -0, 0 1 snan -inf, inf 65504 6e-8 -0, 1.002 1 inf 0xfe01]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [0x7e01 1.001 -1.001 -1.001, 0x7e01 0 snan -1.001, -0 snan 0x7e01 -0, -0 1.001 0 -1.001, 0 snan -0 0, 1.001 0x7e01 snan 1.001]}
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], rows: [nan 1.001 -1.001 -1.001, nan 0 -1 -1.001, -6e-8 nan -inf -0, -0 1 0 -inf, 0 65504 -0 -0, 1.001 1 inf 1.001]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0x3f82 -inf 0x7fc1, -0 snan 3.39e38 inf, 0 0x7fc1 1.01 -9e-41, 1 -0 0xffc1 1, 0 -inf -1 -1.01, 9e-41 -1 0xffc1 inf]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [-1.01 1.01 -1.01 0x7fc1, 0 0 snan 0, -0 snan 1.01 -0, 0x7fc1 -0 0x7fc1 1.01, 0 0x7fc1 -1.01 -1.01, -0 snan 1.01 snan]}
  run: |
    BSTART.VEC TMIN, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: BF16, shape: [16, 4], rows: [-1.01 1.01 -inf nan, -0 0 3.39e38 0, -0 nan 1.01 -9e-41, 1 -0 nan 1, 0 -inf -1.01 -1.01, -0 -1 1.01 inf]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [1.25 0x01 1 -0, 0xff -1 0 -1, 1 -0 448 nan, nan 0xff 0xff 0, 0x81 -0 1.125 0, -0 -1.125 nan 0]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 -0 1.125 nan, nan -1.125 0 nan, nan -1.125 nan 0, nan 1.125 -1.125 nan, -0 -0 1.125 -0, 0 -1.125 nan 0]}
  run: |
    BSTART.VEC TMIN, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 -0 1 -0, nan -1.125 0 -1, 1 -1.125 448 0, nan 1.125 -1.125 0, 0x81 -0 1.125 -0, -0 -1.125 nan 0]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [0 0x7f 2e-5 0xff, -0 1.25 snan 1.5, 0xfd -inf 1 0x7f, inf 0 -1 1, -0 inf 57344 -2e-5, -1 0xff -1.25 -inf]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [-0 snan -0 1.25, -0 1.25 0 1.25, -1.25 -1.25 1.25 0x7f, 0 0 snan 0x7f, 0 snan snan -0, -1.25 0x7f -1.25 0x7f]}
  run: |
    BSTART.VEC TMIN, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: E5M2, shape: [32, 4], rows: [-0 nan -0 1.25, -0 1.25 0 1.25, -1.25 -inf 1 nan, 0 0 -1 1, -0 inf 57344 -2e-5, -1.25 nan -1.25 -inf]}
