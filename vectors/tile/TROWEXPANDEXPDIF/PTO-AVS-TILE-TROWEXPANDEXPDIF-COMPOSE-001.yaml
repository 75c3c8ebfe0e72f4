id: PTO-AVS-TILE-TROWEXPANDEXPDIF-COMPOSE-001
summary: "TROWEXPANDEXPDIF: awkward values of FP32, FP16, BF16"
instruction: TROWEXPANDEXPDIF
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
            1.7 -2.1 3.3 -0.7
            -5.6 0.1 -9.2 0x33800000
            10 9 -9 0xff7fffff
            0x7f7fffff 1 0xff7fffff -inf
        U#1:
          dtype: FP32
          rows: |
            0.3
            -6.9
            0x34e00000
            0xff7fffff
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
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
            0x4081c434 0x3db9ca57 0x41a0af2e 0x3ebc5ab2
            0x406ad5c5 0x44891443 0x3dcd5486 0x44781196
            0x46ac14ee 0x45fd38ac 0x39016791 0
            inf inf 1 0
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.7 -2.1 3.3 -0.7
            -5.6 0.1 0xc89a 0x1000
            10 9 -9 -65504
            65504 1 -65504 -inf
        U#1:
          dtype: FP16
          rows: |
            0.3
            -6.9
            0x1b00
            -65504
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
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
            4.06 0.0907 20.08 0.368
            3.658 1097 0.0998 990.5
            22032 8104 0x080b 0
            inf inf 1 0
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3fda 0xc006 0x4053 -0.7
            0xc0b3 0.1 -9.1875 0x3b80
            10 9 -9 0xff7f
            3.39e38 1 0xff7f -inf
        U#1:
          dtype: BF16
          rows: |
            0.3
            0xc0dd
            0x3ce0
            0xff7f
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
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
            4.09375 0.092 20.125 0x3ebc
            3.71875 1096 0.102 1000
            22016 8096 0x3901 0
            inf inf 1 0
- rule: Zeros, infinities and NaNs have the results that IEEE 754 gives them
  tags: [numeric-profile]
  cases:
  - name: special values of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 inf -inf 0xffc00001
            inf 1 snan -inf
            1 0 inf -inf
        U#1:
          dtype: FP32
          rows: |
            1.5
            inf
            0x7fc00001
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          rows: |
            1 inf 0 nan
            nan 0 nan 0
            nan*4
  - name: special values of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 inf -inf 0xfe01
            inf 1 snan -inf
            1 0 inf -inf
        U#1:
          dtype: FP16
          rows: |
            1.5
            inf
            0x7e01
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1 inf 0 nan
            nan 0 nan 0
            nan*4
  - name: special values of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5 inf -inf 0xffc1
            inf 1 snan -inf
            1 0 inf -inf
        U#1:
          dtype: BF16
          rows: |
            1.5
            inf
            0x7fc1
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1 inf 0 nan
            nan 0 nan 0
            nan*4
