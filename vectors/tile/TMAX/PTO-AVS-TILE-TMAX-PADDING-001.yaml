id: PTO-AVS-TILE-TMAX-PADDING-001
summary: "TMAX: padding"
instruction: TMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        55 -8 -10
        52 -37 -31
    U#1:
      dtype: S16
      pad: 32767
      rows: |
        5 18 -12
        -54 37 -44
cases:
- rule: B.DATR chooses what lies outside the valid region
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMAX, S16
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
            55 18 -10
            52 37 -31
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMAX, S16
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
            55 18 -10
            52 37 -31
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMAX, S16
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
            55 18 -10
            52 37 -31
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMAX, S16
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
            55 18 -10
            52 37 -31
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2]}
        U#1: {dtype: HF32, rows: [-1.5]}
    run: |
      BSTART.VEC TMAX, HF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [2], pad: 0x7f7ff000}
