id: PTO-AVS-TILE-TOR-PADDING-001
summary: "TOR: padding"
instruction: TOR
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        47 -54 10
        19 -56 -16
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        -48 -32 -11
        44 4 -55
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TOR, S16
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
            -1 -22 -1
            63 -52 -7
  - name: S16 padded with Max
    run: |
      BSTART.VEC TOR, S16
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
            -1 -22 -1
            63 -52 -7
  - name: S16 padded with Min
    run: |
      BSTART.VEC TOR, S16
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
            -1 -22 -1
            63 -52 -7
  - name: S16 padded with Null
    run: |
      BSTART.VEC TOR, S16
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
            -1 -22 -1
            63 -52 -7
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [-22]}
        U#1: {dtype: S32, rows: [48]}
    run: |
      BSTART.VEC TOR, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-6], pad: 0x80000000}
