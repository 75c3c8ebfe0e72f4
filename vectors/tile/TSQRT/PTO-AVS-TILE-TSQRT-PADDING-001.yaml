id: PTO-AVS-TILE-TSQRT-PADDING-001
summary: "TSQRT: padding"
instruction: TSQRT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      pad: 65504
      rows: |
        3 3.5 0.75
        2 1.25 1.5
cases:
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: 0
          rows: |
            1.732 1.871 0.866
            1.414 1.118 1.225
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: 65504
          rows: |
            1.732 1.871 0.866
            1.414 1.118 1.225
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pad: -65504
          rows: |
            1.732 1.871 0.866
            1.414 1.118 1.225
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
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
            1.732 1.871 0.866
            1.414 1.118 1.225
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5]}
    run: |
      BSTART.SFU TSQRT, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x3f3504f3], pad: 0xff7fffff}
