id: PTO-AVS-TILE-TEXP-PADDING-001
summary: "TEXP: padding"
instruction: TEXP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      pad: 65504
      rows: |
        -1.75 -3.5 1.25
        2.5 0.75 1.5
cases:
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TEXP, FP16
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
          ulps: 1
          rows: |
            0.1738 0.0302 3.49
            12.18 2.117 4.48
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TEXP, FP16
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
          ulps: 1
          rows: |
            0.1738 0.0302 3.49
            12.18 2.117 4.48
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TEXP, FP16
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
          ulps: 1
          rows: |
            0.1738 0.0302 3.49
            12.18 2.117 4.48
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TEXP, FP16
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
          ulps: 1
          rows: |
            0.1738 0.0302 3.49
            12.18 2.117 4.48
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-3.5]}
    run: |
      BSTART.SFU TEXP, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [0.0302], pad: 0xff7f, ulps: 1}
