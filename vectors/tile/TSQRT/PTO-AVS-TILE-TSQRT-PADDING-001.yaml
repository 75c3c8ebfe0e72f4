id: PTO-AVS-TILE-TSQRT-PADDING-001
summary: "TSQRT: padding"
instruction: TSQRT
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: FP32, rows: [3 0.5 1.75], pad: 0x7f7fffff}
cases:
- name: FP32 padded with Zero
  run: |
    BSTART.SFU TSQRT, FP32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP32, rows: [0x3fddb3d7 0x3f3504f3 0x3fa953fd], pad: 0}
- name: FP32 padded with Max
  run: |
    BSTART.SFU TSQRT, FP32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP32, rows: [0x3fddb3d7 0x3f3504f3 0x3fa953fd], pad: 0x7f7fffff}
- name: FP32 padded with Min
  run: |
    BSTART.SFU TSQRT, FP32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP32, rows: [0x3fddb3d7 0x3f3504f3 0x3fa953fd], pad: 0xff7fffff}
- name: FP32 padded with Null
  run: |
    BSTART.SFU TSQRT, FP32
    B.DATR Null
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP32, rows: [0x3fddb3d7 0x3f3504f3 0x3fa953fd]}
- name: E4M3 padded with Min
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [3.5 1.25 0.75], pad: 448}
  run: |
    BSTART.SFU TSQRT, E4M3
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: E4M3, rows: [1.875 1.125 0.875], pad: -448}
- name: FP64 padded with Max
  given:
    tiles:
      T#1: {dtype: FP64, rows: [2 2.5 1.5], pad: 0x7fefffffffffffff}
  run: |
    BSTART.SFU TSQRT, FP64
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP64, rows: [0x3ff6a09e667f3bcd 0x3ff94c583ada5b53 0x3ff3988e1409212e], pad: 0x7fefffffffffffff}
- name: E5M2 padded with Min
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1.5 0.5 3], pad: 57344}
  run: |
    BSTART.SFU TSQRT, E5M2
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: E5M2, rows: [1.25 0.75 1.75], pad: -57344}
- name: FP16 padded with Max
  given:
    tiles:
      T#1: {dtype: FP16, rows: [3 0.5 1.25], pad: 0}
  run: |
    BSTART.SFU TSQRT, FP16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: FP16, rows: [1.732 0.707 1.118], pad: 65504}
- name: TF32 padded with Min
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1.25 3.5 3], pad: 0x7f7fe000}
  run: |
    BSTART.SFU TSQRT, TF32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: TF32, rows: [1.118 1.871 1.732], pad: 0xff7fe000}
- name: HF32 padded with Max
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0.75 3 2.5], pad: 0x7f7ff000}
  run: |
    BSTART.SFU TSQRT, HF32
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: HF32, rows: [0.866 1.732 1.581], pad: 0x7f7ff000}
- name: BF16 padded with Min
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1.75 2 2.5], pad: 0}
  run: |
    BSTART.SFU TSQRT, BF16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: {dtype: BF16, rows: [1.32 1.414 0x3fca], pad: 0xff7f}
