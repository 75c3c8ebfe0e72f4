id: PTO-AVS-TILE-TCVT-E8M0-SPECIAL-004
summary: "TCVT: values that E8M0 does not hold"
instruction: TCVT
origin: avs fill, with the model's results
rule: What is not positive is invalid; the range is checked before rounding, and Sat clamps it
given:
  tiles:
    T#1: {dtype: BF16, shape: [64, 2], rows: [1 0]}
run: |
  BSTART.VEC TCVT, FP16
  B.DATR E8M0, Null, RNE
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: 0
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 0 with Sat
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-0"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -0]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-0 with Sat"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -0]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-2"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -2]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-2 with Sat"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -2]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-inf"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -inf]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-inf with Sat"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -inf]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: nan
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 0x7fc1]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: nan with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 0x7fc1]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: snan
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 snan]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: snan with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 snan]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: inf
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 inf]}
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: inf with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 inf]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 1.7e38]}
- name: 2^127+ulp
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x7f000001]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RTZ
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 2^127+ulp with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x7f000001]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RTZ, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 1.7e38]}
- name: 2^-127-ulp
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 5.8e-39]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RTP
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 2^-127-ulp with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 5.8e-39]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RTP, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 6e-39]}
- name: 2^-128
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x00200000]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 2^-128 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x00200000]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null, RNE, sat
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 6e-39]}
