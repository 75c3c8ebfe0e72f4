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
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP64, shape: [8, 4], rows: [nan inf 1e-323 0x3ff0000000000002, 1.5 nan -inf nan, 0 0 nan 3, nan 0 0x800fffffffffffff inf, nan 0xbff0000000000002 1 -0, -inf nan nan -inf]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0x80800000 inf 1 0xff7fffff, 0xffc00001 1 1 -1e-45, snan 0 0x3f800001 0xbf800002, inf 3 -inf snan, 1e-45 -0 1.5 inf, 0x7f7fffff 0 -inf 0x7fc00001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 -inf 0xffc00001 0x7f7fffff, 1e-45 0x33800000 -inf 1e-45, 0x7f7fffff 0xffc00001 0x33800000 0x33800000, 0xffc00001 0x33800000 -inf 0xffc00001, 1e-45 -0 -0 -0, 0x7f7fffff -0 0x7f7fffff -inf]}
  run: |
    BSTART.VEC TADD, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [0x807fffff nan nan 0, nan 1 -inf 0, nan nan 0x3f800002 0xbf800002, nan 3 -inf nan, 3e-45 -0 1.5 inf, inf 0 -inf nan]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [0xffc02000 snan -inf -inf, 1.5 -0 1 0, -1.002 1e-41 inf inf, 1.001 -1e-41 inf 1, 3 0 snan 0x7fc02000, 0x7f7fe000 1 0x80800000 0xff7fe000]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [1e-41 0xffc02000 -inf 0x7f7fe000, -0 -0 -inf -0, 0x3a000000 1e-41 0xffc02000 -inf, 0x3a000000 1e-41 -0 0xffc02000, 0x3a000000 0xffc02000 0x7f7fe000 -inf, 0x7f7fe000 0x3a000000 1e-41 0x7f7fe000]}
  run: |
    BSTART.VEC TADD, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: TF32, shape: [8, 4], rows: [nan nan -inf -inf, 1.5 -0 -inf 0, -1.002 2e-41 nan nan, 1.002 0 inf nan, 3 nan nan nan, inf 1 0x807fe000 0]}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [0xff7ff000 -0 1.5 inf, 3 inf 0x7f7ff000 -1.001, -inf inf snan 0xffc01000, 0 -inf 6e-42 1.0005, 1 1 0x80800000 1, -6e-42 0 0x7fc01000 snan]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [0x7f7ff000 -0 -0 -0, 0x39800000 0xffc01000 0x7f7ff000 0x39800000, -inf -inf 0x7f7ff000 6e-42, 0xffc01000 0x7f7ff000 6e-42 0x39800000, -inf 0xffc01000 6e-42 0x39800000, 6e-42 -0 -inf 0xffc01000]}
  run: |
    BSTART.VEC TADD, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: HF32, shape: [8, 4], rows: [0 -0 1.5 inf, 3 nan inf -1.001, -inf nan nan nan, nan -inf 1e-41 1.001, -inf nan 0x807ff000 1, 0 0 nan nan]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [0 3 1.001 1.5, inf 0x8400 0xfe01 65504, 1 -1.002 1 6e-8, -inf -0 snan snan, 0 inf 1 inf, -inf -65504 0x7e01 -6e-8]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [-0 0x1000 0x1000 -0, 0xfe01 6e-8 6e-8 65504, -inf 0x1000 0x1000 6e-8, -inf -0 65504 0xfe01, 0xfe01 -inf 0xfe01 -0, 65504 65504 -inf 6e-8]}
  run: |
    BSTART.VEC TADD, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], rows: [0 3 1.002 1.5, nan -6.1e-5 nan inf, -inf -1.002 1 1e-7, -inf -0 nan nan, nan nan nan inf, -inf 0 nan 0]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [3.39e38 inf 1 snan, -inf 1.5 9e-41 snan, 1 inf -0 0x7fc1, -inf inf 0xff7f 0x8080, 1 3 1.01 0xbf82, 0 0 -9e-41 0xffc1]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [3.39e38 -0 -inf 0xffc1, 3.39e38 -0 9e-41 3.39e38, 0x3b80 -inf -0 -inf, -inf 0xffc1 3.39e38 9e-41, 0xffc1 0x3b80 0x3b80 0x3b80, -0 0xffc1 9e-41 9e-41]}
  run: |
    BSTART.VEC TADD, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: BF16, shape: [16, 4], rows: [inf inf -inf nan, -inf 1.5 2e-40 nan, 1 nan -0 nan, -inf nan 0 0x807f, nan 3 0x3f82 0xbf82, 0 nan 0 nan]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [nan 1.125 1 -0, 0x88 1 448 -1.25, 0xff 1.5 0 nan, 0 0x01 nan -0, 0 1 -448 0x81, 3 0 -0 0]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [0xff 0.0625 0xff 448, 0x01 -0 448 0.0625, 0x01 -0 -0 448, 0xff 0x01 -0 -0, -0 0.0625 448 0x01, 0.0625 0xff -0 -0]}
  run: |
    BSTART.VEC TADD, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1400000000
    tiles:
      M#1: {dtype: E4M3, shape: [32, 4], rows: [nan 1.25 nan 448, -0.014 1 nan -1.25, nan 1.5 0 nan, nan 0x02 nan -0, 0 1 0 0, 3 nan -0 0]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [0 0x7f -inf inf, snan 1 inf 2e-5, 1 1 -inf 0xff, 1.5 -1.5 1.25 57344, -57344 snan inf -2e-5, -0 0 -6e-5 3]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [-0 -inf -inf -0, 57344 0xff -inf 2e-5, -inf 0.125 57344 2e-5, -0 0.125 0.125 57344, 57344 0xff 0xff 2e-5, -0 0xff 2e-5 0.125]}
  run: |
    BSTART.VEC TADD, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    core_state: 0x0 ignoring 0x1500000000
    tiles:
      M#1: {dtype: E5M2, shape: [32, 4], rows: [0 nan -inf inf, nan nan nan 3e-5, -inf 1 -inf nan, 1.5 -1.5 1.5 inf, 0 nan nan 0, -0 nan -5e-5 3]}
