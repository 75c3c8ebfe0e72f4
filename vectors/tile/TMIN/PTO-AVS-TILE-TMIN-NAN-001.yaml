id: PTO-AVS-TILE-TMIN-NAN-001
summary: "TMIN: flags"
instruction: TMIN
origin: avs fill, with the model's results
rule: The valid elements raise their IEEE flags, and no flag is cleared
run: |
  BSTART.VEC TMIN, FP32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: nan 1.5, in FP32
  given:
    flags: divide-by-zero
    tiles:
      T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
      U#1: {dtype: FP32, rows: [1.5], pad: snan}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1.5]}
- name: snan 1.5, in FP64
  given:
    flags: inexact
    tiles:
      T#1: {dtype: FP64, rows: [snan], pad: snan}
      U#1: {dtype: FP64, rows: [1.5], pad: snan}
  run: |
    BSTART.VEC TMIN, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? inexact"
    tiles:
      M#1: {dtype: FP64, rows: [1.5]}
- name: 1.5 nan, in FP16
  given:
    flags: divide-by-zero
    tiles:
      T#1: {dtype: FP16, rows: [1.5], pad: snan}
      U#1: {dtype: FP16, rows: [0x7e01], pad: snan}
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [1.5]}
- name: 1.5 snan, in BF16
  given:
    flags: overflow
    tiles:
      T#1: {dtype: BF16, rows: [1.5], pad: snan}
      U#1: {dtype: BF16, rows: [snan], pad: snan}
  run: |
    BSTART.VEC TMIN, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid? overflow"
    tiles:
      M#1: {dtype: BF16, rows: [1.5]}
- name: 0 0, in HF32
  given:
    flags: underflow
    tiles:
      T#1: {dtype: HF32, rows: [0], pad: snan}
      U#1: {dtype: HF32, rows: [0], pad: snan}
  run: |
    BSTART.VEC TMIN, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: HF32, rows: [0]}
- name: nan 1.5, in FP16, from clear flags
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0x7e01]}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP16, rows: [1.5]}
- name: a signalling NaN in the last of 72, in FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*7 snan
      U#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
  run: |
    BSTART.VEC TMIN, FP16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
- name: nan 1.5, in FP32, from clear flags
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0x7fc00001]}
      U#1: {dtype: FP32, rows: [1.5]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1.5]}
- name: a signalling NaN in the last of 72, in FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*8
          1*7 snan
      U#1: {dtype: FP32, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1: {dtype: FP32, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
