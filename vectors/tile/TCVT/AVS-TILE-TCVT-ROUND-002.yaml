id: AVS-TILE-TCVT-ROUND-002
summary: "TCVT: each rounding mode to and from integers"
instruction: TCVT
origin: avs fill, with the model's results
rule: RMode rounds to and from whole numbers
tags: [numeric-profile]
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        0.5 1.5 2.5 0x40200001 0x3effffff 3 1e-45
        -0.5 -1.5 -2.5 0xc0200001 0xc05fffff -4 -1e-45
cases:
- name: FP32 to S32, RNE
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RNE
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 2 2 3 0 3 0
          0 -2 -2 -3 -3 -4 0
- name: FP32 to S32, RTZ
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTZ
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 1 2 2 0 3 0
          0 -1 -2 -2 -3 -4 0
- name: FP32 to S32, RTM
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTM
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          0 1 2 2 0 3 0
          -1 -2 -3 -3 -4 -4 -1
- name: FP32 to S32, RTP
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTP
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          1 2 3 3 1 3 1
          0 -1 -2 -2 -3 -4 0
- name: FP32 to S32, RNA
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RNA
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          1 2 3 3 0 3 0
          -1 -2 -3 -3 -3 -4 0
- name: FP32 to S32, RTO
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RTO
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          1 1 3 3 1 3 1
          -1 -1 -3 -3 -3 -4 -1
- name: FP32 to S32, RHB
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR S32, Null, RHB
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S32
        rows: |
          1 2 3 3 0 3 0
          0 -1 -2 -3 -3 -4 0
- name: FP16 to S8, RNE
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RNE
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 2 2 3 0 3 0
          0 -2 -2 -3 -3 -4 0
- name: FP16 to S8, RTZ
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTZ
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 1 2 2 0 3 0
          0 -1 -2 -2 -3 -4 0
- name: FP16 to S8, RTM
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTM
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          0 1 2 2 0 3 0
          -1 -2 -3 -3 -4 -4 -1
- name: FP16 to S8, RTP
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTP
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          1 2 3 3 1 3 1
          0 -1 -2 -2 -3 -4 0
- name: FP16 to S8, RNA
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RNA
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          1 2 3 3 0 3 0
          -1 -2 -3 -3 -3 -4 0
- name: FP16 to S8, RTO
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RTO
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          1 1 3 3 1 3 1
          -1 -1 -3 -3 -3 -4 -1
- name: FP16 to S8, RHB
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 8]
        rows: |
          0.5 1.5 2.5 2.502 0.4998 3 6e-8
          -0.5 -1.5 -2.5 -2.502 -3.498 -4 -6e-8
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR S8, Null, RHB
    C.B.DIMI 7, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: S8
        rows: |
          1 2 3 3 0 3 0
          0 -1 -2 -3 -3 -4 0
- name: S32 to FP16, RNE
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RNE
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4096 4104 4100 4096
          -4096 -4104 -4100 -4096
- name: S32 to FP16, RTZ
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RTZ
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4096 4100 4096 4096
          -4096 -4100 -4096 -4096
- name: S32 to FP16, RTM
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RTM
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4096 4100 4096 4096
          -4100 -4104 -4100 -4100
- name: S32 to FP16, RTP
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RTP
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4100 4104 4100 4100
          -4096 -4100 -4096 -4096
- name: S32 to FP16, RNA
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RNA
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4100 4104 4100 4096
          -4100 -4104 -4100 -4096
- name: S32 to FP16, RTO
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RTO
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4100*4
          -4100*4
- name: S32 to FP16, RHB
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        rows: |
          4098 4102 4099 4097
          -4098 -4102 -4099 -4097
  run: |
    BSTART.VEC TCVT, S32
    B.DATR FP16, Null, RHB
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1:
        dtype: FP16
        rows: |
          4100 4104 4100 4096
          -4096 -4100 -4100 -4096
