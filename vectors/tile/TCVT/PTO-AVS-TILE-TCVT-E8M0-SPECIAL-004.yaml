id: PTO-AVS-TILE-TCVT-E8M0-SPECIAL-004
summary: "TCVT: special scales"
instruction: TCVT
origin: avs fill, with the model's results
rule: What is not positive is no scale; the range is checked before rounding, and Sat clamps it
given:
  tiles:
    T#1: {dtype: FP32, shape: [64, 2], rows: [1 0]}
run: |
  BSTART.VEC TCVT, FP32
  B.DATR E8M0, Null, RNE
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: 0 of FP32
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 0 of FP32 with Sat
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
- name: "-0 of FP32"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -0]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-0 of FP32 with Sat"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -0]}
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
- name: "-2 of FP32"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -2]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-2 of FP32 with Sat"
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
- name: "-inf of FP32"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -inf]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: "-inf of FP32 with Sat"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 -inf]}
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
- name: nan of FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x7fc00001]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: nan of FP32 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x7fc00001]}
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
- name: snan of FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 snan]}
  expect:
    flags: invalid
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: snan of FP32 with Sat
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
- name: inf of FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 inf]}
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: inf of FP32 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 inf]}
  run: |
    BSTART.VEC TCVT, FP32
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
- name: 2^-128 of FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x00200000]}
  expect:
    flags: underflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: 2^-128 of FP32 with Sat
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
- name: 2^127+ulp of FP32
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
- name: 2^127+ulp of FP32 with Sat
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
- name: 2^-127-ulp of FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x003fffff]}
  run: |
    BSTART.VEC TCVT, FP32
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
- name: 2^-127-ulp of FP32 with Sat
  given:
    tiles:
      T#1: {dtype: FP32, shape: [64, 2], rows: [1 0x003fffff]}
  run: |
    BSTART.VEC TCVT, FP32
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
- name: 0 of FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 0]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: 0 of FP16 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 0]}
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
- name: "-0 of FP16"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -0]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: "-0 of FP16 with Sat"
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
- name: "-2 of FP16"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -2]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: "-2 of FP16 with Sat"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -2]}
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
- name: "-inf of FP16"
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 -inf]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: "-inf of FP16 with Sat"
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
- name: nan of FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 0x7e01]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: nan of FP16 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 0x7e01]}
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
- name: snan of FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 snan]}
  run: |
    BSTART.VEC TCVT, FP16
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
- name: snan of FP16 with Sat
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 snan]}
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
- name: inf of FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [64, 2], rows: [1 inf]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: inf of FP16 with Sat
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
- name: 0 of BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 0]}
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
- name: 0 of BF16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 0]}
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
- name: "-0 of BF16"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -0]}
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
- name: "-0 of BF16 with Sat"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -0]}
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
- name: "-2 of BF16"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -2]}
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
- name: "-2 of BF16 with Sat"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -2]}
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
- name: "-inf of BF16"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -inf]}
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
- name: "-inf of BF16 with Sat"
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 -inf]}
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
- name: nan of BF16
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
- name: nan of BF16 with Sat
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
- name: snan of BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 snan]}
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
- name: snan of BF16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 snan]}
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
- name: inf of BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 inf]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null, RNE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: {dtype: E8M0, rows: [1 nan]}
- name: inf of BF16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 inf]}
  run: |
    BSTART.VEC TCVT, BF16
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
- name: 2^-128 of BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 2.9e-39]}
  run: |
    BSTART.VEC TCVT, BF16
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
- name: 2^-128 of BF16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 2.9e-39]}
  run: |
    BSTART.VEC TCVT, BF16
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
- name: 2^127+ulp of BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 1.71e38]}
  run: |
    BSTART.VEC TCVT, BF16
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
- name: 2^127+ulp of BF16 with Sat
  given:
    tiles:
      T#1: {dtype: BF16, shape: [64, 2], rows: [1 1.71e38]}
  run: |
    BSTART.VEC TCVT, BF16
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
- name: 2^-127-ulp of BF16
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
- name: 2^-127-ulp of BF16 with Sat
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
