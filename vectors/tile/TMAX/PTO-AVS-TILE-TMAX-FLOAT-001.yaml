id: PTO-AVS-TILE-TMAX-FLOAT-001
summary: "TMAX: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 4], rows: [0x7fefffffffffffff 0xbff0000000000001 0x3ff0000000000001 0, inf 0xfff8000000000001 1 5e-324, -1 -1 -0 0x3ff0000000000002, 0xfff8000000000001 snan 1 -0, inf 0xfff0000000000001 -inf -5e-324, 0x7ff8000000000001 0x7ff8000000000001 0 -inf]}
      U#1: {dtype: FP64, shape: [8, 4], rows: [snan 0xbff0000000000001 0x3ff0000000000001 -0, 0 0x3ff0000000000001 0x7ff8000000000001 -0, snan 0xbff0000000000001 -0 0x3ff0000000000001, 0x7ff8000000000001 0 0x3ff0000000000001 0, snan 0xbff0000000000001 0x7ff8000000000001 -0, snan 0x7ff8000000000001 0 0xbff0000000000001]}
  run: |
    BSTART.VEC TMAX, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP64, shape: [8, 4], rows: [0x7fefffffffffffff 0xbff0000000000001 0x3ff0000000000001 0, inf 0x3ff0000000000001 1 5e-324, -1 -1 -0 0x3ff0000000000002, nan 0 0x3ff0000000000001 0, inf 0xbff0000000000001 -inf -0, nan nan 0 0xbff0000000000001]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 -1e-45 0xbf800001 snan, -1 0xffc00001 0 inf, 0x3f800001 0x3f800002 -inf 0x7f7fffff, -inf inf -0 1, 0xffc00001 0x7fc00001 -1 0x7fc00001, 1 -0 0 0xff800001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [-0 -0 0xbf800001 0, 0xbf800001 0x7fc00001 -0 0, 0x3f800001 0x3f800001 0x7fc00001 snan, 0xbf800001 snan -0 0x7fc00001, 0x3f800001 0x7fc00001 snan snan, 0x3f800001 0 0 0xbf800001]}
  run: |
    BSTART.VEC TMAX, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 -0 0xbf800001 0, -1 nan 0 inf, 0x3f800001 0x3f800002 -inf 0x7f7fffff, 0xbf800001 inf -0 1, 0x3f800001 nan -1 nan, 0x3f800001 0 0 0xbf800001]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.002 -inf 0, -inf -1 0xffc02000 1.001, -1.001 -1 inf 1, -1e-41 0x7f7fe000 inf 1e-41, 0 -0 1 0xff802000, 0x7fc02000 0x7fc02000 0xffc02000 snan]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.001 -1.001 0, 0x7fc02000 snan 0x7fc02000 1.001, -1.001 -1.001 snan 0x7fc02000, -0 snan 0 -0, -0 0 1.001 -1.001, 0x7fc02000 snan 1.001 0]}
  run: |
    BSTART.VEC TMAX, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: TF32, shape: [8, 4], rows: [-0 1.002 -1.001 0, -inf -1 nan 1.001, -1.001 -1 inf 1, -0 0x7f7fe000 inf 1e-41, 0 0 1.001 -1.001, nan nan 1.001 0]}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [0xffc01000 0 -1 1, 0x7f7ff000 1.0005 1 1.001, inf -inf snan -1.0005, 0xff801000 0x7fc01000 -0 0xffc01000, -1 -6e-42 0x7fc01000 -inf, -0 inf 6e-42 0]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [0x7fc01000 -0 snan 1.0005, snan 1.0005 0x7fc01000 1.0005, 0 -1.0005 0 -1.0005, -1.0005 0x7fc01000 0 1.0005, -1.0005 -0 snan 0x7fc01000, -0 snan -0 0]}
  run: |
    BSTART.VEC TMAX, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: HF32, shape: [8, 4], rows: [nan 0 -1 1.0005, 0x7f7ff000 1.0005 1 1.001, inf -1.0005 0 -1.0005, -1.0005 nan 0 1.0005, -1 -0 nan -inf, -0 inf 6e-42 0]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [-6e-8 -1.001 snan -inf, 6e-8 1.001 -inf 0x7e01, -0 -0 65504 1.002, inf -1 inf 0xfe01, 1 0 0x7e01 -1, 0xfc01 0 0xfe01 1]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [-0 -1.001 0 0x7e01, -0 1.001 -1.001 snan, 0 -0 snan 1.001, 0 -1.001 snan 1.001, 0x7e01 -0 0x7e01 snan, -1.001 0 0x7e01 1.001]}
  run: |
    BSTART.VEC TMAX, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], rows: [-0 -1.001 0 -inf, 6e-8 1.001 -1.001 nan, 0 -0 65504 1.002, inf -1 inf 1.001, 1 0 nan -1, -1.001 0 nan 1.001]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [3.39e38 0xff81 1.01 inf, 0xffc1 inf -1 -0, 0 -1.01 0x7fc1 -1, 0xffc1 -0 -inf 1, snan 9e-41 0x3f82 0, 0x7fc1 -9e-41 1 -inf]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [snan -1.01 1.01 snan, 1.01 0 snan 0, 0 -1.01 0x7fc1 -1.01, 0x7fc1 -0 0x7fc1 1.01, 0 -0 1.01 -0, snan -0 0x7fc1 -1.01]}
  run: |
    BSTART.VEC TMAX, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: BF16, shape: [16, 4], rows: [3.39e38 -1.01 1.01 inf, 1.01 inf -1 0, 0 -1.01 nan -1, nan -0 -inf 1.01, 0 9e-41 0x3f82 0, nan -0 1 -1.01]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [0 1 nan 0xff, 448 0 -0 1, -0 nan -0 0xff, -1 -0 0xff -1, 1.125 0x01 nan 1.25, 0 0x81 -1.125 0]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [nan 1.125 0 -1.125, nan 0 nan nan, 0 nan -1.125 nan, nan -0 1.125 -1.125, 1.125 -0 nan 1.125, -0 -0 -1.125 0]}
  run: |
    BSTART.VEC TMAX, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: E4M3, shape: [32, 4], rows: [0 1.125 0 -1.125, 448 0 -0 1, 0 nan -0 nan, -1 -0 1.125 -1, 1.125 0x01 nan 1.25, 0 -0 -1.125 0]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [2e-5 -1.25 57344 inf, -1 0xff 1 -inf, -0 -2e-5 0xfd inf, 0xff 0x7f 1.5 0, 1 -1 -0 0x7f, 0 -inf 1.25 snan]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [-0 -1.25 snan snan, -1.25 1.25 0x7f -1.25, 0 -0 -1.25 0, 0x7f snan 1.25 0, 1.25 snan -0 0x7f, -0 0x7f 1.25 0]}
  run: |
    BSTART.VEC TMAX, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x100000000
    tiles:
      M#1: {dtype: E5M2, shape: [32, 4], rows: [2e-5 -1.25 57344 inf, -1 1.25 1 -1.25, 0 -0 -1.25 inf, nan nan 1.5 0, 1.25 -1 -0 nan, 0 -inf 1.25 0]}
