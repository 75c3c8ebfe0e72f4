id: PTO-AVS-TILE-TSQRT-NEGATIVE-001
summary: "TSQRT: a negative number is invalid, and gives the canonical NaN"
instruction: TSQRT
origin: avs fill, with the model's results
rule: A negative number is invalid, and gives the canonical NaN
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-1 -5e-324 0xffefffffffffffff]}
  run: |
    BSTART.SFU TSQRT, FP64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP64, rows: [nan nan nan]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-1 -1e-45 0xff7fffff]}
  run: |
    BSTART.SFU TSQRT, FP32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: FP32, rows: [nan nan nan]}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1 0x81 -448]}
  run: |
    BSTART.SFU TSQRT, E4M3
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E4M3, rows: [nan nan nan]}
