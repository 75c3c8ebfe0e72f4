id: PTO-AVS-ARCH-MATRIX-QUANT-001
summary: "B.FPATR: quantisation"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The scaled value is rounded and offset. If it does not fit, it wraps or with Sat is clamped
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [10 14 -10 -14 9 -11]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*6]}
cases:
- name: by default
  given: {a0: 0x3d803e800000}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR REQ8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-18 -16 -22 -24 -18 -23]}
- name: RUP
  given: {a0: 0x3d803e800000}
  run: |
    BSTART.TMATMUL.ACC S8
    B.DATR S8, Zero, RTP
    B.FPATR REQ8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-17 -16 -22 -23 -17 -22]}
- name: REQ8 does not fit
  given:
    a0: 0x3fe040000000
    tiles:
      U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [64 65 -64 -66]}
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*4]}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR REQ8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [127 -127 127 123]}
- name: REQ4 just fits
  given:
    a0: 0x3e03f800000
    tiles:
      U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [8 -7]}
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR REQ4
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [7 -8]}
- name: QF322B8_PRE does not fit
  given:
    a0: 0x3fe040000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [64 65 -64 -66]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322B8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [127 -127 127 123]}
