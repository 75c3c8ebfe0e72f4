id: PTO-AVS-TILE-TFMA-PROFILE-INVALID-001
summary: "TFMA: an invalid operation gives the type's canonical NaN"
instruction: TFMA
origin: avs fill, with the model's results
rule: An invalid operation gives the type's canonical NaN
tags: [numeric-profile]
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [-0 inf 0xfff0000000000001 1]}
      U#1: {dtype: FP64, rows: [inf -2 1 1]}
      M#1: {dtype: FP64, rows: [2 inf 1 snan]}
  run: |
    BSTART.VEC TFMA, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      N#1: {dtype: FP64, rows: [nan*4]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [-0 inf 0xff802000 1]}
      U#1: {dtype: TF32, rows: [inf -2 1 1]}
      M#1: {dtype: TF32, rows: [2 inf 1 snan]}
  run: |
    BSTART.VEC TFMA, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      N#1: {dtype: TF32, rows: [nan*4]}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [-0 inf 0xff81 1]}
      U#1: {dtype: BF16, rows: [inf -2 1 1]}
      M#1: {dtype: BF16, rows: [2 inf 1 snan]}
  run: |
    BSTART.VEC TFMA, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      N#1: {dtype: BF16, rows: [nan*4]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0 inf 0xfd 1]}
      U#1: {dtype: E5M2, rows: [inf -2 1 1]}
      M#1: {dtype: E5M2, rows: [2 inf 1 snan]}
  run: |
    BSTART.VEC TFMA, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      N#1: {dtype: E5M2, rows: [nan*4]}
