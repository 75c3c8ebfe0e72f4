id: PTO-AVS-TILE-TFMA-PADDING-001
summary: "TFMA: padding"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -15 -20 -40
        25 -58 43
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        -2 45 -34
        12 17 -54
    M#1:
      dtype: S16
      pad: 32767
      rows: |
        42 53 -43
        -26 14 40
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TFMA, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pad: 0
          rows: |
            72 -847 1317
            274 -972 -2282
  - name: S16 padded with Max
    run: |
      BSTART.VEC TFMA, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pad: 32767
          rows: |
            72 -847 1317
            274 -972 -2282
  - name: S16 padded with Min
    run: |
      BSTART.VEC TFMA, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pad: -32768
          rows: |
            72 -847 1317
            274 -972 -2282
  - name: S16 padded with Null
    run: |
      BSTART.VEC TFMA, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          rows: |
            72 -847 1317
            274 -972 -2282
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5]}
        U#1: {dtype: BF16, rows: [-0.75]}
        M#1: {dtype: BF16, rows: [1.25]}
    run: |
      BSTART.VEC TFMA, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [-1.375], pad: 3.39e38}
