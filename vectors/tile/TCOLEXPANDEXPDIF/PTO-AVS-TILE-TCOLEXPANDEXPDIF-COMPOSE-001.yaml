id: PTO-AVS-TILE-TCOLEXPANDEXPDIF-COMPOSE-001
summary: "TCOLEXPANDEXPDIF: awkward values of FP32, FP16, BF16"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
cases:
- rule: The difference is rounded, and its exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.7 -5.6 10 0x7f7fffff
            -2.1 0.1 9 1
            3.3 -9.2 -9 0xff7fffff
            -0.7 0x33800000 0xff7fffff -inf
        U#1: {dtype: FP32, rows: [0.3 -6.9 0x34e00000 0xff7fffff]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          ulps: 1
          rows: |
            0x4081c434 0x406ad5c5 0x46ac14ee inf
            0x3db9ca57 0x44891443 0x45fd38ac inf
            0x41a0af2e 0x3dcd5486 0x39016791 1
            0x3ebc5ab2 0x44781196 0 0
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.7 -5.6 10 65504
            -2.1 0.1 9 1
            3.3 0xc89a -9 -65504
            -0.7 0x1000 -65504 -inf
        U#1: {dtype: FP16, rows: [0.3 -6.9 0x1b00 -65504]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            4.06 3.658 22032 inf
            0.0907 1097 8104 inf
            20.08 0.0998 0x080b 1
            0.368 990.5 0 0
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3fda 0xc0b3 10 3.39e38
            0xc006 0.1 9 1
            0x4053 -9.1875 -9 0xff7f
            -0.7 0x3b80 0xff7f -inf
        U#1: {dtype: BF16, rows: [0.3 0xc0dd 0x3ce0 0xff7f]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          ulps: 1
          rows: |
            4.09375 3.71875 22016 inf
            0.092 1096 8096 inf
            20.125 0.102 0x3901 1
            0x3ebc 1000 0 0
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  tags: [numeric-profile]
  cases:
  - name: special values of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 inf 1
            inf 1 0
            -inf snan inf
            0xffc00001 -inf -inf
        U#1: {dtype: FP32, rows: [1.5 inf 0x7fc00001]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          rows: |
            1 nan nan
            inf 0 nan
            0 nan nan
            nan 0 nan
  - name: special values of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 inf 1
            inf 1 0
            -inf snan inf
            0xfe01 -inf -inf
        U#1: {dtype: FP16, rows: [1.5 inf 0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1 nan nan
            inf 0 nan
            0 nan nan
            nan 0 nan
  - name: special values of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5 inf 1
            inf 1 0
            -inf snan inf
            0xffc1 -inf -inf
        U#1: {dtype: BF16, rows: [1.5 inf 0x7fc1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1 nan nan
            inf 0 nan
            0 nan nan
            nan 0 nan
