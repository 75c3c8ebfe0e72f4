id: PTO-AVS-TILE-TRELU-NAN-001
summary: "TRELU: a signalling NaN is invalid, and gives the canonical NaN"
instruction: TRELU
origin: avs fill, with the model's results
rule: A signalling NaN is invalid, and gives the canonical NaN
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [snan 0xfff0000000000001]}
  run: |
    BSTART.VEC TRELU, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP64, rows: [nan nan]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [snan 0xff800001]}
  run: |
    BSTART.VEC TRELU, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP32, rows: [nan nan]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [snan 0xff81]}
  run: |
    BSTART.VEC TRELU, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: BF16, rows: [nan nan]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [snan 0xfd]}
  run: |
    BSTART.VEC TRELU, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E5M2, rows: [nan nan]}
