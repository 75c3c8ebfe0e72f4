id: PTO-AVS-TILE-TEXPANDS-PADDING-001
summary: "TEXPANDS: padding"
instruction: TEXPANDS
origin: avs fill, with the model's results
cases:
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 0xffdd}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 0
          rows: |
            -35 -35 -35
            -35 -35 -35
  - name: S16 padded with Max
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: 32767
          rows: |
            -35 -35 -35
            -35 -35 -35
  - name: S16 padded with Min
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pad: -32768
          rows: |
            -35 -35 -35
            -35 -35 -35
  - name: S16 padded with Null
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -35 -35 -35
            -35 -35 -35
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: TF32 padded with Min
    given: {a0: 0xbfa00000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [-1.25], pad: 0xff7fe000}
