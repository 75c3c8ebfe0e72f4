id: PTO-AVS-TILE-TLOG-ZERO-001
summary: "TLOG: either zero gives -inf and divides by zero"
instruction: TLOG
origin: avs fill, with the model's results
rule: Either zero gives -inf and divides by zero
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0 -0]}
  run: |
    BSTART.SFU TLOG, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP64, rows: [-inf -inf]}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0 -0]}
  run: |
    BSTART.SFU TLOG, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: FP32, rows: [-inf -inf]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0 -0]}
  run: |
    BSTART.SFU TLOG, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: BF16, rows: [-inf -inf]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0 -0]}
  run: |
    BSTART.SFU TLOG, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: divide-by-zero
    tiles:
      U#1: {dtype: E5M2, rows: [-inf -inf]}
