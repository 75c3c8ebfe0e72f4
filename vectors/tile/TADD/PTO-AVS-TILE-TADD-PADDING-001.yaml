id: PTO-AVS-TILE-TADD-PADDING-001
summary: "TADD: padding"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S16, rows: [-16 19 -27, -44 9 -53], pad: 32767}
    U#1: {dtype: S16, rows: [52 -55 13, 12 -30 -3], pad: 32767}
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [36 -36 -14, -32 -21 -56], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [36 -36 -14, -32 -21 -56], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TADD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [36 -36 -14, -32 -21 -56], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TADD, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [36 -36 -14, -32 -21 -56]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [2]}
        U#1: {dtype: FP64, rows: [3]}
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [5], pad: 0xffefffffffffffff}
