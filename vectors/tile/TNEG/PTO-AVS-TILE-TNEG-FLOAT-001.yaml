id: PTO-AVS-TILE-TNEG-FLOAT-001
summary: "TNEG: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TNEG
origin: avs fill, with the model's results
rule: A float's sign bit flips and nothing else; an integer's negation wraps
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
          snan 0xfff0000000000001 0x8010000000000001 0x98250fc180d35c1d
  run: |
    BSTART.VEC TNEG, FP64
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
          -0 0 -1.5 1.5
          -5e-324 5e-324 0xffefffffffffffff 0x7fefffffffffffff
          -inf inf 0xfff8000000000001 0x7ff8000000000001
          0xfff0000000000001 snan 0x0010000000000001 0x18250fc180d35c1d
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1.5 -1.5
          1e-45 -1e-45 0x7f7fffff 0xff7fffff
          inf -inf 0x7fc00001 0xffc00001
          snan 0xff800001 0x80800001 0x1358712b
  run: |
    BSTART.VEC TNEG, FP32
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
          -0 0 -1.5 1.5
          -1e-45 1e-45 0xff7fffff 0x7f7fffff
          -inf inf 0xffc00001 0x7fc00001
          0xff800001 snan 0x00800001 0x9358712b
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1.5 -1.5
          1e-41 -1e-41 0x7f7fe000 0xff7fe000
          inf -inf 0x7fc02000 0xffc02000
          snan 0xff802000 0x80802000 0xb7b4c000
  run: |
    BSTART.VEC TNEG, TF32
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
          -0 0 -1.5 1.5
          -1e-41 1e-41 0xff7fe000 0x7f7fe000
          -inf inf 0xffc02000 0x7fc02000
          0xff802000 snan 0x00802000 0x37b4c000
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 1.5 -1.5
          6e-42 -6e-42 0x7f7ff000 0xff7ff000
          inf -inf 0x7fc01000 0xffc01000
          snan 0xff801000 0x80801000 0xb6c07000
  run: |
    BSTART.VEC TNEG, HF32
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
          -0 0 -1.5 1.5
          -6e-42 6e-42 0xff7ff000 0x7f7ff000
          -inf inf 0xffc01000 0x7fc01000
          0xff801000 snan 0x00801000 0x36c07000
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 1.5 -1.5
          6e-8 -6e-8 65504 -65504
          inf -inf 0x7e01 0xfe01
          snan 0xfc01 0x8401 0x1bc7
  run: |
    BSTART.VEC TNEG, FP16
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
          -0 0 -1.5 1.5
          -6e-8 6e-8 -65504 65504
          -inf inf 0xfe01 0x7e01
          0xfc01 snan 6.11e-5 0x9bc7
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 1.5 -1.5
          9e-41 -9e-41 3.39e38 0xff7f
          inf -inf 0x7fc1 0xffc1
          snan 0xff81 0x8081 0xbb35
  run: |
    BSTART.VEC TNEG, BF16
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
          -0 0 -1.5 1.5
          -9e-41 9e-41 0xff7f 3.39e38
          -inf inf 0xffc1 0x7fc1
          0xff81 snan 0x0081 0.00276
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 1.5 -1.5
          0x01 0x81 448 -448
          0 -0 nan 0xff
          nan 0xff -0.018 -416
  run: |
    BSTART.VEC TNEG, E4M3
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
          -0 0 -1.5 1.5
          0x81 0x01 -448 448
          -0 0 0xff nan
          0xff nan 0.018 416
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0 -0 1.5 -1.5
          2e-5 -2e-5 57344 -57344
          inf -inf 0x7f 0xff
          snan 0xfd -8e-5 32
  run: |
    BSTART.VEC TNEG, E5M2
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
          -0 0 -1.5 1.5
          -2e-5 2e-5 -57344 57344
          -inf inf 0xff 0x7f
          0xfd snan 8e-5 -32
