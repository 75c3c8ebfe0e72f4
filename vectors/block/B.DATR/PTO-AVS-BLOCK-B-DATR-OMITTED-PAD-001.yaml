id: PTO-AVS-BLOCK-B-DATR-OMITTED-PAD-001
summary: No B.DATR is not a padding of zero
instruction: B.DATR
origin: avs fill, with the model's results
given: {a0: 95}
cases:
- rule: Without B.DATR the padding is undefined; with code 0 it is zero
  cases:
  - name: no B.DATR
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            95 95 95
            95 95 95
  - name: a field of zeros
    run: |
      BSTART.VEC TEXPANDS, U8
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
          dtype: U8
          pad: 0
          rows: |
            95 95 95
            95 95 95
  - name: Null
    run: |
      BSTART.VEC TEXPANDS, U8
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
          dtype: U8
          rows: |
            95 95 95
            95 95 95
- rule: An earlier bundle's B.DATR does not count
  cases:
  - name: after another bundle
    run: |
      BSTART.STD FALL
      B.DATR Max
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            95 95 95
            95 95 95
