id: PTO-AVS-TILE-TEXP-ZERO-001
summary: "TEXP: either zero gives exactly 1"
instruction: TEXP
origin: avs fill, with the model's results
rule: Either zero gives exactly 1
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [1 1]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [1 1]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [1 1]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [1 1]}
