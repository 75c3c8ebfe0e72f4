id: PTO-AVS-TILE-TMAX-FLOAT-001
summary: "TMAX: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          0x3ff0000000000001 0x7fefffffffffffff 0xbff0000000000001 0
          0x7ff8000000000001 0xfff8000000000001 0x7fefffffffffffff -0
          5e-324 0x7ff8000000000001 0x3ff0000000000002 inf
          0xffefffffffffffff -5e-324 -inf -0
          0x7ff8000000000001 snan 1 0
          0xfff0000000000001 inf -1 0
          1 1e-323 -inf inf
          1 -inf -1 0xfff8000000000001
      U#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          0x3ff0000000000001 inf 0xbff0000000000001 -0
          inf 0x7ff8000000000001 snan 0
          -0 snan 0x3ff0000000000001 snan
          5e-324 -0 0x7ff8000000000001 -0
          0x7ff8000000000001 0 0x3ff0000000000001 5e-324
          0xbff0000000000001 0 snan 0
          5e-324 5e-324 inf inf
          0x7ff8000000000001 0xbff0000000000001 0xbff0000000000001 0x3ff0000000000001
  run: |
    BSTART.VEC TMAX, FP64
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
          0x3ff0000000000001 inf 0xbff0000000000001 0
          inf nan 0x7fefffffffffffff 0
          5e-324 nan 0x3ff0000000000002 inf
          5e-324 -0 -inf -0
          nan 0 0x3ff0000000000001 5e-324
          0xbff0000000000001 inf -1 0
          1 1e-323 inf inf
          1 0xbff0000000000001 -1 0x3ff0000000000001
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -0 0x3f800001 -1e-45 0xffc00001
          0x7f7fffff 0 0 0xff7fffff
          1e-45 3e-45 0xbf800001 -0
          1 snan -inf -1
          -1 inf -inf inf
          -inf 0xff800001 1 0xffc00001
          0x7fc00001 0 0x7fc00001 0x7fc00001
          1 inf 0x7f7fffff 0x3f800002
      U#1:
        dtype: FP32
        rows: |
          -0 0x3f800001 -0 0x3f800001
          inf -0 0 1e-45
          -0 1e-45 0xbf800001 0
          0x7fc00001 0 0xbf800001 snan
          0xbf800001 snan inf inf
          0x7fc00001 0xbf800001 0x3f800001 0x7fc00001
          0x7fc00001 1e-45 inf snan
          1e-45 0 snan 0x3f800001
  run: |
    BSTART.VEC TMAX, FP32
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
          -0 0x3f800001 -0 0x3f800001
          inf 0 0 1e-45
          1e-45 3e-45 0xbf800001 0
          1 0 0xbf800001 -1
          -1 inf inf inf
          -inf 0xbf800001 0x3f800001 nan
          nan 1e-45 inf nan
          1 inf 0x7f7fffff 0x3f800002
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          1 inf -0 0xffc02000
          1.002 0 0x7fc02000 -1.001
          0x7fc02000 0xff7fe000 0x7f7fe000 2e-41
          0 -1 1 -inf
          -0 1 0x7fc02000 snan
          0 -inf 0x7f7fe000 0xff802000
          inf -inf 1e-41 -1e-41
          -1 0xffc02000 1.001 inf
      U#1:
        dtype: TF32
        rows: |
          1.001 snan -0 1.001
          1.001 -0 inf -1.001
          snan 1e-41 snan 1e-41
          0 snan 0x7fc02000 0x7fc02000
          0 1e-41 0x7fc02000 0
          1e-41 -1.001 inf -1.001
          0 inf -0 -0
          -1.001 0x7fc02000 1.001 inf
  run: |
    BSTART.VEC TMAX, TF32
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
          1.001 inf -0 1.001
          1.002 0 inf -1.001
          nan 1e-41 0x7f7fe000 2e-41
          0 -1 1 -inf
          0 1 nan 0
          1e-41 -1.001 inf -1.001
          inf inf 1e-41 -0
          -1 nan 1.001 inf
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -6e-42 -1.0005 0xffc01000
          inf -1 0x7fc01000 6e-42
          inf -inf 0x7f7ff000 1
          1 -inf -0 0x7fc01000
          1.0005 0xff7ff000 0x7f7ff000 -inf
          1 -1 -0 0xff801000
          snan 1e-41 0 1.001
          inf 0xffc01000 0 0x7fc01000
      U#1:
        dtype: HF32
        rows: |
          6e-42 -0 -1.0005 1.0005
          0 snan inf -0
          inf -1.0005 snan 6e-42
          1.0005 inf 0 0x7fc01000
          1.0005 6e-42 inf 0x7fc01000
          0x7fc01000 -1.0005 -0 -1.0005
          0 6e-42 0 1.0005
          snan 0x7fc01000 -0 snan
  run: |
    BSTART.VEC TMAX, HF32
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
          6e-42 -0 -1.0005 1.0005
          inf -1 inf 6e-42
          inf -1.0005 0x7f7ff000 1
          1.0005 inf 0 nan
          1.0005 6e-42 inf -inf
          1 -1 -0 -1.0005
          0 1e-41 0 1.001
          inf nan 0 nan
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          65504 1 1 1.002
          1.001 0x7e01 65504 1e-7
          -6e-8 0xfe01 6e-8 -65504
          inf -0 -1.001 0
          -1 0x7e01 1 -1
          0xfe01 inf -inf snan
          0xfc01 -inf -0 0x7e01
          inf -inf 0 0
      U#1:
        dtype: FP16
        rows: |
          snan 0x7e01 1.001 1.001
          1.001 0x7e01 inf 6e-8
          -0 1.001 -0 6e-8
          inf -0 -1.001 6e-8
          -1.001 snan 6e-8 snan
          0x7e01 0 inf 0
          -1.001 -1.001 0 inf
          snan 0x7e01 0 -0
  run: |
    BSTART.VEC TMAX, FP16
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
          65504 1 1.001 1.002
          1.001 nan inf 1e-7
          -0 1.001 6e-8 6e-8
          inf -0 -1.001 6e-8
          -1 nan 1 -1
          nan inf inf 0
          -1.001 -1.001 0 inf
          inf -inf 0 0
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          -inf inf 1 1
          1 0xff7f 1.01 3.39e38
          0 -0 0x7fc1 -inf
          -1 9e-41 -1.01 -1
          3.39e38 0xffc1 0x7fc1 -inf
          -9e-41 0x3f82 inf 0
          -0 0xff81 0xffc1 0
          snan 2e-40 inf 0x7fc1
      U#1:
        dtype: BF16
        rows: |
          0x7fc1 0 1.01 0x7fc1
          9e-41 9e-41 1.01 inf
          -0 -0 inf -1.01
          snan -0 -1.01 -1.01
          snan 1.01 0x7fc1 inf
          -0 1.01 inf 9e-41
          0 -1.01 0x7fc1 0
          0 9e-41 snan snan
  run: |
    BSTART.VEC TMAX, BF16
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
          -inf inf 1.01 1
          1 9e-41 1.01 inf
          0 -0 inf -1.01
          -1 9e-41 -1.01 -1
          3.39e38 1.01 nan inf
          -0 0x3f82 inf 9e-41
          0 -1.01 nan 0
          0 2e-40 inf nan
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0xff 0 -0 -0
          0x01 -448 1 -0
          nan 1 0xff 1.25
          0x02 0x81 448 nan
          0 0xff 0 -0
          0 -1 nan -1
          1 0 nan 1.125
          -1.125 0 448 -0
      U#1:
        dtype: E4M3
        rows: |
          1.125 0x01 -1.125 nan
          -0 0x01 nan 0
          nan 0x01 -1.125 1.125
          0x01 -0 0 0
          0 nan nan -0
          0 -1.125 0 nan
          1.125 0 nan 1.125
          -1.125 -0 nan 0
  run: |
    BSTART.VEC TMAX, E4M3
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
          1.125 0x01 -0 -0
          0x01 0x01 1 0
          nan 1 -1.125 1.25
          0x02 -0 448 0
          0 nan 0 -0
          0 -1 0 -1
          1.125 0 nan 1.125
          -1.125 0 448 0
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          inf 0x7f -57344 -inf
          -1.25 -0 -inf -1
          -2e-5 3e-5 57344 inf
          1 0 2e-5 -0
          inf 0xfd -inf 0xff
          0 0xff 0x7f 0
          0x7f 1 1.25 snan
          57344 -1 1.5 1
      U#1:
        dtype: E5M2
        rows: |
          snan inf 2e-5 0x7f
          -1.25 -0 -1.25 snan
          -0 2e-5 inf inf
          0x7f 0 -0 0
          0 -1.25 inf 1.25
          2e-5 0x7f 0x7f -0
          snan 2e-5 1.25 0
          snan -1.25 1.25 1.25
  run: |
    BSTART.VEC TMAX, E5M2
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
          inf inf 2e-5 -inf
          -1.25 -0 -1.25 -1
          -0 3e-5 inf inf
          1 0 2e-5 0
          inf -1.25 inf 1.25
          2e-5 nan nan 0
          nan 1 1.25 0
          57344 -1 1.5 1.25
