id: PTO-AVS-TILE-TADD-ELEMENTS-001
summary: "TADD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TADD
origin: avs fill, with the model's results
rule: Floats add with one rounding to nearest even, and integers wrap
tags: [numeric-profile]
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          snan 0x7fefffffffffffff 5e-324 0x3ff0000000000001
          1.5 0 -inf 0
          0x7ff8000000000001 1 0xffefffffffffffff 0
          0xffefffffffffffff -0 3 snan
          -inf 0x8010000000000000 inf 1
          -1.5 1 inf inf
          0xfff8000000000001 -5e-324 -0 0xbff0000000000002
      U#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          0x7fefffffffffffff 0x7fefffffffffffff 5e-324 0x3ca0000000000000
          -0 0xfff8000000000001 -inf 0
          -inf -inf 0 -0
          0x7fefffffffffffff 0 0x3ca0000000000000 0xfff8000000000001
          0x7fefffffffffffff 5e-324 0xfff8000000000001 0xfff8000000000001
          0 0x3ca0000000000000 -inf -0
          5e-324 5e-324 -0 0x3ca0000000000000
  run: |
    BSTART.VEC TADD, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          nan inf 1e-323 0x3ff0000000000002
          1.5 nan -inf 0
          nan -inf 0xffefffffffffffff 0
          0 0 3 nan
          -inf 0x800fffffffffffff nan nan
          -1.5 1 nan inf
          nan 0 -0 0xbff0000000000002
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          inf 1 0xff7fffff 0
          -0 0xff7fffff 0xffc00001 1
          1 -1e-45 snan 0xbf800002
          0x80800000 -inf 3 inf
          0x7fc00001 1e-45 -inf 0
          1.5 0x7f7fffff -1.5 -0
          0x3f800001 0 inf snan
      U#1:
        dtype: FP32
        rows: |
          -inf 0xffc00001 0 0xffc00001
          0 0x7f7fffff 1e-45 0x33800000
          -inf 1e-45 0x7f7fffff 0x33800000
          1e-45 -inf 0x33800000 0xffc00001
          -inf 1e-45 0x7f7fffff -0
          -0 0x7f7fffff 0 -0
          0x33800000 0 -0 0xffc00001
  run: |
    BSTART.VEC TADD, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: FP32
        rows: |
          nan nan 0xff7fffff nan
          0 0 nan 1
          -inf 0 nan 0xbf800002
          0x807fffff -inf 3 nan
          nan 3e-45 -inf 0
          1.5 inf -1.5 -0
          0x3f800002 0 inf nan
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0x7fc02000 -0 1 0
          -0 -1.002 1 -inf
          -inf -1.5 0xff7fe000 3
          inf snan 1.5 0
          inf 0xff7fe000 0x80800000 inf
          1 -1e-41 0 1.001
          0x7f7fe000 1e-41 snan 0xffc02000
      U#1:
        dtype: TF32
        rows: |
          -inf -0 -inf -0
          0 0x3a000000 0xffc02000 0x7f7fe000
          -inf 0 0x7f7fe000 0x3a000000
          0xffc02000 0x7f7fe000 -0 0xffc02000
          -inf 0 1e-41 -0
          0x3a000000 1e-41 0 0x3a000000
          0x7f7fe000 1e-41 0xffc02000 1e-41
  run: |
    BSTART.VEC TADD, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: TF32
        rows: |
          nan -0 -inf 0
          0 -1.002 nan -inf
          -inf -1.5 0 3
          nan nan 1.5 nan
          nan 0xff7fe000 0x807fe000 inf
          1 0 0 1.002
          inf 2e-41 nan nan
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          inf 1 3 -0
          0x7f7ff000 -1.001 inf 6e-42
          1 snan -0 0
          0 -inf 0xffc01000 0x7fc01000
          snan 1 0x80800000 1.5
          1.0005 -6e-42 inf -1.5
          0xff7ff000 0 -inf 0xff7ff000
      U#1:
        dtype: HF32
        rows: |
          -0 0xffc01000 0x39800000 -0
          0x7f7ff000 0x39800000 0xffc01000 6e-42
          -inf 0x7f7ff000 0 -0
          0xffc01000 0x7f7ff000 6e-42 -inf
          0xffc01000 0x39800000 6e-42 -0
          0x39800000 6e-42 -inf 0
          0 0 -inf 0x7f7ff000
  run: |
    BSTART.VEC TADD, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: HF32
        rows: |
          inf nan 3 -0
          inf -1.001 nan 1e-41
          -inf nan 0 0
          nan -inf nan nan
          nan 1 0x807ff000 1.5
          1.001 0 nan -1.5
          0xff7ff000 0 -inf 0
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          3 -0 -1.5 0x8400
          0xfe01 65504 1 -65504
          1 1 -0 inf
          -inf 1.5 inf 1.001
          0 -1.002 snan 0x7e01
          inf -6e-8 -inf 6e-8
          snan 0 -65504 0
      U#1:
        dtype: FP16
        rows: |
          0x1000 0 0 6e-8
          6e-8 65504 -inf 0
          0xfe01 0x1000 -0 -0
          65504 -0 0xfe01 0x1000
          -0 0x1000 0xfe01 -inf
          -inf 6e-8 -inf 6e-8
          65504 0xfe01 65504 0
  run: |
    BSTART.VEC TADD, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: FP16
        rows: |
          3 0 -1.5 -6.1e-5
          nan inf -inf -65504
          nan 1 -0 inf
          -inf 1.5 nan 1.002
          0 -1.002 nan nan
          nan 0 -inf 1e-7
          nan nan 0 0
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          -inf 1.5 9e-41 snan
          1 1.01 inf -1.5
          1 inf 0xff7f 0xff7f
          0 0x8080 3 3.39e38
          0 1 0x7fc1 -inf
          0xffc1 -0 inf 0
          -0 snan -9e-41 0xbf82
      U#1:
        dtype: BF16
        rows: |
          3.39e38 -0 9e-41 3.39e38
          0x3b80 0x3b80 -inf 0
          -inf -0 0 3.39e38
          0xffc1 9e-41 0x3b80 3.39e38
          -0 0xffc1 -inf -inf
          9e-41 0 0xffc1 0
          -0 0xffc1 9e-41 0x3b80
  run: |
    BSTART.VEC TADD, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: BF16
        rows: |
          -inf 1.5 2e-40 nan
          1 0x3f82 nan -1.5
          -inf inf 0xff7f 0
          nan 0x807f 3 inf
          0 nan nan -inf
          nan 0 nan 0
          -0 nan 0 0xbf82
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 1.5 -0 0
          -1.5 nan 0x88 1
          -1.25 -448 0 0x81
          nan 0x01 nan -0
          1 0xff 0 -0
          -448 0 -0 1.125
          1 3 448 0
      U#1:
        dtype: E4M3
        rows: |
          -0 -0 0 0xff
          0 448 0x01 0.0625
          0.0625 448 0 0x01
          -0 0x01 0xff -0
          -0 0x01 -0 -0
          0 -0 448 0.0625
          0xff 0.0625 448 0xff
  run: |
    BSTART.VEC TADD, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "overflow? inexact?"
    tiles:
      M#1:
        dtype: E4M3
        rows: |
          0 1.5 0 nan
          -1.5 nan -0.014 1
          -1.25 0 0 0
          nan 0x02 nan -0
          1 nan 0 -0
          -448 0 448 1.25
          nan 3 nan nan
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          -1.5 snan 1 -2e-5
          1 2e-5 0 -57344
          0 -57344 1.5 snan
          0xff 0x7f 3 inf
          -1.5 inf 0 57344
          1 1.25 -inf inf
          -0 -0 -6e-5 -inf
      U#1:
        dtype: E5M2
        rows: |
          0.125 57344 0.125 2e-5
          -inf 2e-5 0xff 0
          -0 57344 -0 0xff
          2e-5 -inf 0.125 -0
          0 -inf 0 57344
          0xff 0.125 -inf 0xff
          0 -0 2e-5 57344
  run: |
    BSTART.VEC TADD, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow? inexact?"
    tiles:
      M#1:
        dtype: E5M2
        rows: |
          -1.5 nan 1 0
          -inf 3e-5 nan -57344
          0 0 1.5 nan
          nan nan 3 inf
          -1.5 nan 0 inf
          nan 1.5 -inf nan
          0 -0 -5e-5 -inf
