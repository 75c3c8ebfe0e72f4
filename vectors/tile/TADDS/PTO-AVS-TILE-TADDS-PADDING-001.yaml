id: PTO-AVS-TILE-TADDS-PADDING-001
summary: "TADDS: padding"
instruction: TADDS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        10 -39 -11
        -9 40 47
cases:
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 14}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            24 -25 3
            5 54 61
  - name: S16 padded with Max
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            24 -25 3
            5 54 61
  - name: S16 padded with Min
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            24 -25 3
            5 54 61
  - name: S16 padded with Null
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            24 -25 3
            5 54 61
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      a0: 0x3fe00000
      tiles:
        T#1: {dtype: FP32, rows: [-1.5]}
    run: |
      BSTART.VEC TADDS, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0.25], pad: 0x7f7fffff}
