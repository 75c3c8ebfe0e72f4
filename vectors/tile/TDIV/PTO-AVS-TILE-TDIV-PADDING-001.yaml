id: PTO-AVS-TILE-TDIV-PADDING-001
summary: "TDIV: padding"
instruction: TDIV
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 0
      rows: |
        56 4 48
        57 59 47
    U#1:
      dtype: S16
      pad: 0
      rows: |
        -47 -6 5
        -53 22 12
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -1 0 9
            -1 2 3
  - name: S16 padded with Max
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            -1 0 9
            -1 2 3
  - name: S16 padded with Min
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            -1 0 9
            -1 2 3
  - name: S16 padded with Null
    run: |
      BSTART.SFU TDIV, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -1 0 9
            -1 2 3
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-3]}
        U#1: {dtype: BF16, rows: [-2]}
    run: |
      BSTART.SFU TDIV, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1.5], pad: 0xff7f}
