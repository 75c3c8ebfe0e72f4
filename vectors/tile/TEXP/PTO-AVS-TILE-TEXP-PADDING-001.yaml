id: PTO-AVS-TILE-TEXP-PADDING-001
summary: "TEXP: padding"
instruction: TEXP
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: TF32, rows: [-2.5 -1.75 0.5], pad: 0x7f7fe000}
cases:
- name: TF32 padded with Zero
  run: |
    BSTART.SFU TEXP, TF32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: TF32, rows: [0.0821 0.1738 1.648], pad: 0, ulps: 1}
- name: TF32 padded with Max
  run: |
    BSTART.SFU TEXP, TF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: TF32, rows: [0.0821 0.1738 1.648], pad: 0x7f7fe000, ulps: 1}
- name: TF32 padded with Min
  run: |
    BSTART.SFU TEXP, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: TF32, rows: [0.0821 0.1738 1.648], pad: 0xff7fe000, ulps: 1}
- name: TF32 padded with Null
  run: |
    BSTART.SFU TEXP, TF32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: TF32, rows: [0.0821 0.1738 1.648], ulps: 1}
- name: E5M2 padded with Max
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.25 2.5 -1.5], pad: 0}
  run: |
    BSTART.SFU TEXP, E5M2
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: E5M2, rows: [3.5 12 0.21875], pad: 57344, ulps: 1}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [3.5 1.5 -1.75], pad: 0}
  run: |
    BSTART.SFU TEXP, E4M3
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: E4M3, rows: [32 4.5 0x23], pad: -448, ulps: 1}
- name: FP16 padded with Max
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.25 0.5 1.5], pad: 65504}
  run: |
    BSTART.SFU TEXP, FP16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP16, rows: [3.49 1.648 4.48], pad: 65504, ulps: 1}
- name: FP32 padded with Min
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -1.75 0.5], pad: 0x7f7fffff}
  run: |
    BSTART.SFU TEXP, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP32, rows: [0x408f69ff 0x3e31f1cc 0x3fd3094c], pad: 0xff7fffff, ulps: 1}
- name: FP64 padded with Max
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0.5 0.75 -2], pad: 0x7fefffffffffffff}
  run: |
    BSTART.SFU TEXP, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP64, rows: [0x3ffa61298e1e069c 0x4000ef9db467dcf8 0x3fc152aaa3bf81cc], pad: 0x7fefffffffffffff, ulps: 1}
- name: BF16 padded with Min
  given:
    tiles:
      T#1: {dtype: BF16, rows: [2.5 3.5 1.75], pad: 3.39e38}
  run: |
    BSTART.SFU TEXP, BF16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: BF16, rows: [12.1875 33 5.75], pad: 0xff7f, ulps: 1}
- name: HF32 padded with Max
  given:
    tiles:
      T#1: {dtype: HF32, rows: [2 -2.5 -3], pad: 0x7f7ff000}
  run: |
    BSTART.SFU TEXP, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: HF32, rows: [7.389 0.0821 0.04979], pad: 0x7f7ff000, ulps: 1}
