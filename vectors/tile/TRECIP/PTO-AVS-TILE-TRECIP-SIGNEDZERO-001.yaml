id: PTO-AVS-TILE-TRECIP-SIGNEDZERO-001
summary: "TRECIP: a zero gives the infinity of its sign"
instruction: TRECIP
origin: avs fill, with the model's results
rule: A zero gives the infinity of its sign
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0 0]}
  run: |
    BSTART.SFU TRECIP, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP64, rows: [-inf inf]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-0 0]}
  run: |
    BSTART.SFU TRECIP, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: TF32, rows: [-inf inf]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-0 0]}
  run: |
    BSTART.SFU TRECIP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP16, rows: [-inf inf]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0 0]}
  run: |
    BSTART.SFU TRECIP, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: E5M2, rows: [-inf inf]}
