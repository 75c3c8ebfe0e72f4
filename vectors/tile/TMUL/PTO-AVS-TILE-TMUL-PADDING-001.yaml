id: PTO-AVS-TILE-TMUL-PADDING-001
summary: "TMUL: padding"
instruction: TMUL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        4 49 -10
        -27 -51 30
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        44 -57 -11
        -47 -30 31
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMUL, S16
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
            176 -2793 110
            1269 1530 930
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMUL, S16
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
            176 -2793 110
            1269 1530 930
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMUL, S16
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
            176 -2793 110
            1269 1530 930
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMUL, S16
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
            176 -2793 110
            1269 1530 930
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.5]}
        U#1: {dtype: BF16, rows: [-1.5]}
    run: |
      BSTART.VEC TMUL, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.25], pad: 0xff7f}
