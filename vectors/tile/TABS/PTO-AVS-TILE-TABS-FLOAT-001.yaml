id: PTO-AVS-TILE-TABS-FLOAT-001
summary: "TABS: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          0 -0 1.5 -1.5
          5e-324 -5e-324 0x7fefffffffffffff 0xffefffffffffffff
          inf -inf 0x7ff8000000000001 0xfff8000000000001
          snan 0xfff0000000000001 0x8010000000000001 0x7015ba42c013d286
  run: |
    BSTART.VEC TABS, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP64
        rows: |
          0 0 1.5 1.5
          5e-324 5e-324 0x7fefffffffffffff 0x7fefffffffffffff
          inf inf 0x7ff8000000000001 0x7ff8000000000001
          snan snan 0x0010000000000001 0x7015ba42c013d286
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1.5 -1.5
          1e-45 -1e-45 0x7f7fffff 0xff7fffff
          inf -inf 0x7fc00001 0xffc00001
          snan 0xff800001 0x80800001 0xb44a45c7
  run: |
    BSTART.VEC TABS, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0 0 1.5 1.5
          1e-45 1e-45 0x7f7fffff 0x7f7fffff
          inf inf 0x7fc00001 0x7fc00001
          snan snan 0x00800001 0x344a45c7
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1.5 -1.5
          1e-41 -1e-41 0x7f7fe000 0xff7fe000
          inf -inf 0x7fc02000 0xffc02000
          snan 0xff802000 0x80802000 0xfdd66000
  run: |
    BSTART.VEC TABS, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: TF32
        rows: |
          0 0 1.5 1.5
          1e-41 1e-41 0x7f7fe000 0x7f7fe000
          inf inf 0x7fc02000 0x7fc02000
          snan snan 0x00802000 0x7dd66000
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 1.5 -1.5
          6e-42 -6e-42 0x7f7ff000 0xff7ff000
          inf -inf 0x7fc01000 0xffc01000
          snan 0xff801000 0x80801000 0xb597d000
  run: |
    BSTART.VEC TABS, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0 0 1.5 1.5
          6e-42 6e-42 0x7f7ff000 0x7f7ff000
          inf inf 0x7fc01000 0x7fc01000
          snan snan 0x00801000 0x3597d000
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 1.5 -1.5
          6e-8 -6e-8 65504 -65504
          inf -inf 0x7e01 0xfe01
          snan 0xfc01 0x8401 0x8288
  run: |
    BSTART.VEC TABS, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0 0 1.5 1.5
          6e-8 6e-8 65504 65504
          inf inf 0x7e01 0x7e01
          snan snan 6.11e-5 3.86e-5
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 1.5 -1.5
          9e-41 -9e-41 3.39e38 0xff7f
          inf -inf 0x7fc1 0xffc1
          snan 0xff81 0x8081 0x5565
  run: |
    BSTART.VEC TABS, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0 0 1.5 1.5
          9e-41 9e-41 3.39e38 3.39e38
          inf inf 0x7fc1 0x7fc1
          snan snan 0x0081 0x5565
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 1.5 -1.5
          0x01 0x81 448 -448
          0 -0 nan 0xff
          nan 0xff -0.018 -1.625
  run: |
    BSTART.VEC TABS, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E4M3
        rows: |
          0 0 1.5 1.5
          0x01 0x01 448 448
          0 0 nan nan
          nan nan 0.018 1.625
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0 -0 1.5 -1.5
          2e-5 -2e-5 57344 -57344
          inf -inf 0x7f 0xff
          snan 0xfd -8e-5 0.005
  run: |
    BSTART.VEC TABS, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E5M2
        rows: |
          0 0 1.5 1.5
          2e-5 2e-5 57344 57344
          inf inf 0x7f 0x7f
          snan snan 8e-5 0.005
