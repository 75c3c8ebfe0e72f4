id: PTO-AVS-TILE-TRSQRT-INFINITY-001
summary: "TRSQRT: +inf gives +0 and no flag"
instruction: TRSQRT
origin: avs fill, with the model's results
rule: "+inf gives +0 and no flag"
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [inf]}
  run: |
    BSTART.SFU TRSQRT, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [0]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [inf]}
  run: |
    BSTART.SFU TRSQRT, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [0]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [inf]}
  run: |
    BSTART.SFU TRSQRT, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [0]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [inf]}
  run: |
    BSTART.SFU TRSQRT, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [0]}
