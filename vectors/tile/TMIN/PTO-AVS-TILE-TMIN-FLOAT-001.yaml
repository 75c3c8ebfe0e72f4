id: PTO-AVS-TILE-TMIN-FLOAT-001
summary: "TMIN: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          -1 -inf -0 0x3ff0000000000001
          0xffefffffffffffff 0x7fefffffffffffff 0xbff0000000000001 -inf
          1 inf 0 5e-324
          0x7ff8000000000001 inf -5e-324 1
          0x7ff8000000000001 0xfff8000000000001 0x7ff8000000000001 0x7fefffffffffffff
          snan -1 1 1e-323
          -0 0 -inf 0xfff8000000000001
          0x3ff0000000000002 0xfff0000000000001 inf 0
      U#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          snan 0x7ff8000000000001 -0 0x3ff0000000000001
          5e-324 snan 0xbff0000000000001 0xbff0000000000001
          0x7ff8000000000001 snan 0 -0
          0x7ff8000000000001 inf -0 5e-324
          snan 0x7ff8000000000001 inf inf
          0 0xbff0000000000001 0x3ff0000000000001 5e-324
          0 -0 inf 0x3ff0000000000001
          0x3ff0000000000001 0xbff0000000000001 0 5e-324
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          -1 -inf -0 0x3ff0000000000001
          0xffefffffffffffff 0x7fefffffffffffff 0xbff0000000000001 -inf
          1 inf 0 -0
          nan inf -5e-324 5e-324
          nan nan inf 0x7fefffffffffffff
          0 0xbff0000000000001 1 5e-324
          -0 -0 -inf 0x3ff0000000000001
          0x3ff0000000000001 0xbff0000000000001 0 0
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -1 0x7f7fffff 1 inf
          0xbf800001 3e-45 0x3f800002 0
          0xff7fffff 1e-45 inf 0x7fc00001
          -inf inf snan -0
          -1 0x7fc00001 -0 -1e-45
          0 0x3f800001 0x7f7fffff 0x7fc00001
          0xff800001 -inf 1 0xffc00001
          0xffc00001 1 0 -inf
      U#1:
        dtype: FP32
        rows: |
          snan snan 1e-45 snan
          0xbf800001 1e-45 0x3f800001 0
          1e-45 -0 0 snan
          0x7fc00001 inf 0 -0
          0xbf800001 0x7fc00001 0 -0
          -0 0x3f800001 inf inf
          0xbf800001 0xbf800001 0x7fc00001 0x7fc00001
          0x3f800001 0x3f800001 1e-45 inf
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP32
        rows: |
          -1 0x7f7fffff 1e-45 inf
          0xbf800001 1e-45 0x3f800001 0
          0xff7fffff -0 0 nan
          -inf inf 0 -0
          0xbf800001 nan -0 -1e-45
          -0 0x3f800001 0x7f7fffff inf
          0xbf800001 -inf 1 nan
          0x3f800001 1 0 -inf
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0x7fc02000 -1.001 1 -0
          1.001 2e-41 0x7fc02000 0xff7fe000
          -inf 0xff802000 inf snan
          0x7fc02000 inf inf -inf
          1 0x7f7fe000 0x7f7fe000 0xffc02000
          -inf 0 0 1.002
          0xffc02000 -0 -1 0
          -1e-41 -1 1 1e-41
      U#1:
        dtype: TF32
        rows: |
          inf -1.001 1.001 0
          1.001 1e-41 snan 1e-41
          -1.001 -1.001 inf 0
          0x7fc02000 0 snan 0x7fc02000
          0x7fc02000 snan inf 0x7fc02000
          inf 0 1e-41 1.001
          1.001 -0 -1.001 -0
          -0 snan 1e-41 -0
  run: |
    BSTART.VEC TMIN, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: TF32
        rows: |
          inf -1.001 1 -0
          1.001 1e-41 nan 0xff7fe000
          -inf -1.001 inf 0
          nan 0 inf -inf
          1 0x7f7fe000 0x7f7fe000 nan
          -inf 0 0 1.001
          1.001 -0 -1.001 -0
          -1e-41 -1 1e-41 -0
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          1 0 snan 6e-42
          -inf 0 inf 0xff801000
          -1.0005 1 inf 0x7fc01000
          1.001 1 -1 -6e-42
          0xff7ff000 -inf -0 0
          0x7fc01000 -0 -inf 0xffc01000
          0x7fc01000 0xffc01000 0x7f7ff000 inf
          1e-41 1.0005 0x7f7ff000 -1
      U#1:
        dtype: HF32
        rows: |
          1.0005 6e-42 0 -0
          inf 0 snan -1.0005
          -1.0005 6e-42 inf 0x7fc01000
          1.0005 0x7fc01000 -1.0005 -0
          6e-42 0x7fc01000 -0 -0
          snan 0 -1.0005 1.0005
          inf 0x7fc01000 inf 0
          6e-42 1.0005 snan snan
  run: |
    BSTART.VEC TMIN, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: HF32
        rows: |
          1 0 0 -0
          -inf 0 inf -1.0005
          -1.0005 6e-42 inf nan
          1.0005 1 -1.0005 -6e-42
          0xff7ff000 -inf -0 -0
          nan -0 -inf 1.0005
          inf nan 0x7f7ff000 0
          6e-42 1.0005 0x7f7ff000 -1
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0x7e01 1 0xfe01 0xfe01
          1.001 0 1 0
          0xfc01 -inf 6e-8 0
          -0 -0 65504 1
          -inf 0x7e01 -1 snan
          65504 -1 0x7e01 inf
          inf -inf 1.002 -65504
          inf -6e-8 -1.001 1e-7
      U#1:
        dtype: FP16
        rows: |
          inf 1.001 1.001 0x7e01
          1.001 -0 0x7e01 0
          -1.001 -1.001 -0 6e-8
          -0 0 snan 6e-8
          inf snan snan 0
          inf -1.001 0x7e01 0
          snan 0x7e01 1.001 6e-8
          inf -0 -1.001 6e-8
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP16
        rows: |
          inf 1 1.001 nan
          1.001 -0 1 0
          -1.001 -inf -0 0
          -0 -0 65504 6e-8
          -inf nan -1 0
          65504 -1.001 nan 0
          inf -inf 1.001 -65504
          inf -6e-8 -1.001 6e-8
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          2e-40 inf 0x3f82 0x7fc1
          1 -inf -1.01 1
          -9e-41 0x7fc1 9e-41 0xffc1
          -1 1.01 3.39e38 0
          3.39e38 -0 0xff7f 0
          -inf inf 1 -0
          0x7fc1 0xff81 0xffc1 inf
          0 -1 snan -inf
      U#1:
        dtype: BF16
        rows: |
          9e-41 0 1.01 inf
          0x7fc1 -1.01 -1.01 1.01
          -0 0x7fc1 -0 0x7fc1
          snan 1.01 inf -0
          snan 0 9e-41 0
          inf inf 9e-41 -0
          snan -1.01 1.01 snan
          9e-41 -1.01 0 0x7fc1
  run: |
    BSTART.VEC TMIN, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: BF16
        rows: |
          9e-41 0 1.01 inf
          1 -inf -1.01 1
          -9e-41 nan -0 nan
          -1 1.01 3.39e38 -0
          3.39e38 -0 0xff7f 0
          -inf inf 9e-41 -0
          nan -1.01 1.01 inf
          0 -1.01 0 -inf
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          1 0 nan -0
          0x81 0xff 0xff 0
          -1.125 -448 -0 0x02
          0xff nan 448 -0
          1.25 0 0 -0
          0 nan 448 -0
          1 1.125 1 0
          -1 -1 0x01 nan
      U#1:
        dtype: E4M3
        rows: |
          nan 0 0 -1.125
          -0 -1.125 nan -0
          -1.125 0x01 nan 0x01
          1.125 0 0 0
          1.125 0 0x01 -0
          nan nan nan 0
          1.125 1.125 0x01 0
          nan -1.125 -0 nan
  run: |
    BSTART.VEC TMIN, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: E4M3
        rows: |
          1 0 0 -1.125
          0x81 -1.125 nan -0
          -1.125 -448 -0 0x01
          1.125 0 0 -0
          1.125 0 0 -0
          0 nan 448 -0
          1 1.125 0x01 0
          -1 -1.125 -0 nan
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0x7f 0x7f -1 0
          1 1 0xfd -1.25
          57344 57344 inf inf
          3e-5 -0 0xff -inf
          -57344 snan -1 1.5
          0 -inf 1.25 inf
          0 -0 -inf 2e-5
          0xff 1 0x7f -2e-5
      U#1:
        dtype: E5M2
        rows: |
          snan inf -1.25 2e-5
          1.25 2e-5 -1.25 -1.25
          inf snan 0 snan
          2e-5 -0 0x7f inf
          2e-5 0 snan 1.25
          -0 0x7f 1.25 inf
          0 0 -1.25 -0
          1.25 0x7f 0x7f -0
  run: |
    BSTART.VEC TMIN, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: E5M2
        rows: |
          nan inf -1.25 0
          1 2e-5 -1.25 -1.25
          57344 57344 0 inf
          2e-5 -0 nan -inf
          -57344 0 -1 1.25
          -0 -inf 1.25 inf
          0 -0 -inf -0
          1.25 1 nan -2e-5
