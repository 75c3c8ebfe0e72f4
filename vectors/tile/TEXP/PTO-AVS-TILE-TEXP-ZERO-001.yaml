id: PTO-AVS-TILE-TEXP-ZERO-001
summary: "TEXP: either zero gives exactly 1"
instruction: TEXP
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Either zero gives exactly 1
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 2], rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, shape: [8, 2], rows: [1 1]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], rows: [1 1]}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [32, 2], rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, shape: [32, 2], rows: [1 1]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [64, 2], rows: [0 -0]}
  run: |
    BSTART.SFU TEXP, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, shape: [64, 2], rows: [1 1]}
