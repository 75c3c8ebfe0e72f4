id: PTO-AVS-TILE-TRELU-FLOAT-001
summary: "TRELU: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2"
instruction: TRELU
origin: avs fill, with the model's results
rule: Negative values and -0 become +0, and a NaN the canonical one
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
          snan 0xfff0000000000001 0x8010000000000001 0x25dba908dae6c3e3
  run: |
    BSTART.VEC TRELU, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP64
        rows: |
          0 0 1.5 0
          5e-324 0 0x7fefffffffffffff 0
          inf 0 nan nan
          nan nan 0 0x25dba908dae6c3e3
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 -0 1.5 -1.5
          1e-45 -1e-45 0x7f7fffff 0xff7fffff
          inf -inf 0x7fc00001 0xffc00001
          snan 0xff800001 0x80800001 0xebda998b
  run: |
    BSTART.VEC TRELU, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0 0 1.5 0
          1e-45 0 0x7f7fffff 0
          inf 0 nan nan
          nan nan 0 0
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0 -0 1.5 -1.5
          1e-41 -1e-41 0x7f7fe000 0xff7fe000
          inf -inf 0x7fc02000 0xffc02000
          snan 0xff802000 0x80802000 0x7b1e6000
  run: |
    BSTART.VEC TRELU, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: TF32
        rows: |
          0 0 1.5 0
          1e-41 0 0x7f7fe000 0
          inf 0 nan nan
          nan nan 0 0x7b1e6000
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0 -0 1.5 -1.5
          6e-42 -6e-42 0x7f7ff000 0xff7ff000
          inf -inf 0x7fc01000 0xffc01000
          snan 0xff801000 0x80801000 0x3053d000
  run: |
    BSTART.VEC TRELU, HF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0 0 1.5 0
          6e-42 0 0x7f7ff000 0
          inf 0 nan nan
          nan nan 0 0x3053d000
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 1.5 -1.5
          6e-8 -6e-8 65504 -65504
          inf -inf 0x7e01 0xfe01
          snan 0xfc01 0x8401 -3104
  run: |
    BSTART.VEC TRELU, FP16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0 0 1.5 0
          6e-8 0 65504 0
          inf 0 nan nan
          nan nan 0 0
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 1.5 -1.5
          9e-41 -9e-41 3.39e38 0xff7f
          inf -inf 0x7fc1 0xffc1
          snan 0xff81 0x8081 0xf559
  run: |
    BSTART.VEC TRELU, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0 0 1.5 0
          9e-41 0 3.39e38 0
          inf 0 nan nan
          nan nan 0 0
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 1.5 -1.5
          0x01 0x81 448 -448
          0 -0 nan 0xff
          nan 0xff -0.018 -160
  run: |
    BSTART.VEC TRELU, E4M3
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
          0 0 1.5 0
          0x01 0 448 0
          0 0 nan nan
          nan nan 0 0
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0 -0 1.5 -1.5
          2e-5 -2e-5 57344 -57344
          inf -inf 0x7f 0xff
          snan 0xfd -8e-5 0x89
  run: |
    BSTART.VEC TRELU, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: E5M2
        rows: |
          0 0 1.5 0
          2e-5 0 57344 0
          inf 0 nan nan
          nan nan 0 0
