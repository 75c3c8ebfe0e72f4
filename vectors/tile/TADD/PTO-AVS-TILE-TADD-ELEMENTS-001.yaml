id: PTO-AVS-TILE-TADD-ELEMENTS-001
summary: "TADD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Floats add with one rounding to nearest even, and integers wrap
tags: [numeric-profile]
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 4], rows: [snan 0x7fefffffffffffff 5e-324 0x3ff0000000000001, 1.5 0 1 0x7ff8000000000001, 0 -5e-324 inf 3, inf 0xffefffffffffffff 0x8010000000000000 inf, 1 0xbff0000000000002 1 -0, -inf 0xfff8000000000001 snan -inf]}
      U#1: {dtype: FP64, shape: [8, 4], rows: [0x7fefffffffffffff 0x7fefffffffffffff 5e-324 0x3ca0000000000000, -0 0xfff8000000000001 -inf -inf, -0 5e-324 -inf 0x3ca0000000000000, 0xfff8000000000001 0x7fefffffffffffff 5e-324 -0, 0xfff8000000000001 0x3ca0000000000000 0x3ca0000000000000 -0, -inf 5e-324 0xfff8000000000001 0x7fefffffffffffff]}
  run: |
    BSTART.VEC TADD, FP64
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP64, shape: [8, 4], rows: [nan inf 1e-323 0x3ff0000000000002, 1.5 nan -inf nan, 0 0 nan 3, nan 0 0x800fffffffffffff inf, nan 0xbff0000000000002 1 -0, -inf nan nan -inf], pad: 0}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [inf 1 0xff7fffff 0xffc00001, 1 1 -1e-45 snan, 0xbf800002 snan -inf 3, 0x7fc00001 0x80800000 1e-45 0, -0 0 -inf inf, 0x7f7fffff inf 1.5 0x3f800001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [-inf 0xffc00001 0x7f7fffff 1e-45, 0x33800000 -inf 1e-45 0x7f7fffff, 0x33800000 0xffc00001 -inf 0x33800000, -inf 1e-45 1e-45 0xffc00001, -0 -0 0x7f7fffff -0, 0x7f7fffff 0xffc00001 -0 0x33800000]}
  run: |
    BSTART.VEC TADD, FP32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [nan nan 0 nan, 1 -inf 0 nan, 0xbf800002 nan -inf 3, nan 0x807fffff 3e-45 nan, -0 0 -inf inf, inf nan 1.5 0x3f800002], pad: 0xff7fffff}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [1.5 0x7fc02000 -0 1, 0 -1.002 inf -inf, -inf inf inf 0x7f7fe000, -1e-41 1.001 1e-41 0, 3 1 snan 0xff7fe000, snan 1 0x80800000 0xffc02000]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [-0 -inf -0 -inf, -0 0x3a000000 0xffc02000 0x7f7fe000, -inf -0 -inf 0x7f7fe000, 1e-41 0x3a000000 1e-41 0xffc02000, 0x3a000000 0xffc02000 0x7f7fe000 0x7f7fe000, 0xffc02000 0x3a000000 1e-41 1e-41]}
  run: |
    BSTART.VEC TADD, TF32
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: TF32, shape: [8, 4], rows: [1.5 nan -0 -inf, 0 -1.002 nan -inf, -inf inf nan inf, 0 1.002 2e-41 nan, 3 nan nan 0, nan 1 0x807fe000 nan], pad: 0xff7fe000}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [-0 1.5 inf 3, snan 0x7f7ff000 -1.001 0x7fc01000, 6e-42 inf 0xffc01000 inf, 1 snan 1.0005 0xff7ff000, -inf -6e-42 0x80800000 1, 0 -inf 1 0]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [-0 -0 -0 0x39800000, 0xffc01000 0x7f7ff000 0x39800000 -inf, 6e-42 -inf 6e-42 0xffc01000, -inf 0x7f7ff000 0x39800000 0x7f7ff000, -inf 6e-42 6e-42 0x39800000, 0xffc01000 0x7f7ff000 0xffc01000 -0]}
  run: |
    BSTART.VEC TADD, HF32
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: HF32, shape: [8, 4], rows: [-0 1.5 inf 3, nan inf -1.001 nan, 1e-41 nan nan nan, -inf nan 1.001 0, -inf 0 0x807ff000 1, nan -inf nan 0], pad: 0x7f7ff000}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [3 1.001 1.5 snan, 0x8400 0xfe01 65504 -inf, 0x7e01 1 6e-8 snan, -0 inf 0 inf, -1.002 inf 0 -6e-8, -inf 1 -65504 1]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [0x1000 0x1000 -0 0xfe01, 6e-8 6e-8 65504 -inf, -inf 0x1000 6e-8 65504, -0 -inf 0xfe01 0xfe01, 0x1000 -0 -0 6e-8, 65504 -inf 65504 0xfe01]}
  run: |
    BSTART.VEC TADD, FP16
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], rows: [3 1.002 1.5 nan, -6.1e-5 nan inf -inf, nan 1 1e-7 nan, -0 nan nan nan, -1.002 inf 0 0, -inf -inf 0 nan], pad: 65504}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [1 3.39e38 -inf 1.5, 9e-41 snan 1 1.01, inf 1 0 -0, 0x8080 0xff7f snan -9e-41, 0xbf82 0xffc1 -inf 0x7fc1, inf 0 3 inf]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [-inf 3.39e38 3.39e38 -0, 9e-41 3.39e38 0x3b80 0x3b80, -inf 0xffc1 0xffc1 -0, 9e-41 3.39e38 0xffc1 9e-41, 0x3b80 9e-41 -inf -inf, 0xffc1 -0 0x3b80 -0]}
  run: |
    BSTART.VEC TADD, BF16
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: BF16, shape: [16, 4], rows: [-inf inf -inf 1.5, 2e-40 nan 1 0x3f82, nan nan nan -0, 0x807f 0 nan 0, 0xbf82 nan -inf nan, nan 0 3 inf], pad: 0}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [1 448 -1.25 0xff, -0 nan 0 0, 1.5 nan -0 0, 1 nan 1 1.125, 0x81 -0 0 0, -448 3 0x88 0x01]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [-0 448 0.0625 0x01, -0 448 0xff -0, -0 -0 448 -0, 0xff 0xff 0.0625 0.0625, 0x01 -0 0xff -0, 448 0.0625 0x01 0x01]}
  run: |
    BSTART.VEC TADD, E4M3
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1400000000
    tiles:
      M#1: {dtype: E4M3, shape: [32, 4], rows: [1 nan -1.25 nan, -0 nan nan 0, 1.5 nan 448 0, nan nan 1 1.25, 0 -0 nan 0, 0 3 -0.014 0x02], pad: 448}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [inf 2e-5 1 inf, 1 1.25 snan 1, -1.5 0xff 0x7f 3, -0 0 -57344 inf, snan -6e-5 57344 1.5, 0 -2e-5 -inf -inf]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [-inf 2e-5 -inf 0xff, 0.125 0.125 57344 0xff, 0.125 2e-5 -inf 0.125, -0 0xff 57344 -0, 0xff 2e-5 57344 -0, -0 2e-5 57344 -inf]}
  run: |
    BSTART.VEC TADD, E5M2
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: E5M2, shape: [32, 4], rows: [nan 3e-5 -inf nan, 1 1.5 nan nan, -1.5 nan nan 3, -0 nan 0 inf, nan -5e-5 inf 1.5, 0 0 -inf -inf], pad: 0}
