id: AVS-PROGRAM-SOFTMAX-001
summary: A softmax over the rows of a small tile
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each row becomes exp(x - max) over the sum of those
tags: [numeric-profile]
given: {a0: 0x400, a1: 0x480, a2: 0x500, a3: 16}
cases:
- name: masked ties, which are exact
  given: {memory: {0x402: 6040000080ff0000 6040000080ff0000 00c0000000c00000 00c0000000c0}}
  run: |
    BSTART.TLOAD FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    B.IOR a0, a3
    BSTOP
    BSTART.SFU TROWMAX, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.SFU TROWEXPANDEXPDIF, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
    BSTART.SFU TROWSUM, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>
    BSTOP
    BSTART.TSTORE FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#2, mask=1111, <last>
    B.IOR a2, a3
    BSTOP
  expect:
    memory: {0x503: 3f00000000000000 3f00000000000080 3e0000803e000080 3e0000803e}
    tiles:
      T#1:
        dtype: FP32
        rows: |
          3.5 -inf 3.5 -inf
          -2*4
      T#2:
        dtype: FP32
        rows: |
          0.5 0 0.5 0
          0.25*4
      U#1:
        dtype: FP32
        rows: |
          3.5
          -2
      M#1:
        dtype: FP32
        rows: |
          1 0 1 0
          1*4
      N#1:
        dtype: FP32
        rows: |
          2
          4
- name: ordinary scores
  given: {memory: {0x402: 60c00000003f0000 40c00000a0bf0000 20400000e0bf0000 c0bf000000c0}}
  run: |
    BSTART.TLOAD FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    B.IOR a0, a3
    BSTOP
    BSTART.SFU TROWMAX, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
    BSTART.SFU TROWEXPANDEXPDIF, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
    BSTART.SFU TROWSUM, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, mask=1111, <last>, ->N<128B>
    BSTOP
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -3.5 0.5 -3 -1.25
          2.5 -1.75 -1.5 -2
      T#2:
        dtype: FP32
        ulps: 12
        rows: |
          0x3c758283 0x3f517186 0x3cca637d 0x3e119551
          0x3f7548a9 0x3c5fec1c 0x3c8fc2ce 0x3c2e640f
      U#1:
        dtype: FP32
        rows: |
          0.5
          2.5
      M#1:
        dtype: FP32
        ulps: 1
        rows: |
          0x3c960aae 1 0x3cf76081 0x3e31f1cc
          1 0x3c69b489 0x3c960aae 0x3c360282
      N#1:
        dtype: FP32
        ulps: 8
        rows: |
          0x3f9c73e6
          0x3f859799
