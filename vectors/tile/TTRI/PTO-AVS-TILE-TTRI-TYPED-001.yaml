id: PTO-AVS-TILE-TTRI-TYPED-001
summary: "TTRI: the 1 of each type"
instruction: TTRI
origin: avs fill, with the model's results
rule: The triangle holds the type's own 1, and the rest +0
cases:
- name: FP32
  run: |
    BSTART.SFU TTRI, FP32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1 0*4
          1 1 0 0 0
          1 1 1 0 0
- name: FP16
  given: {a1: 1}
  run: |
    BSTART.SFU TTRI, FP16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          1*5
          0 1*4
          0 0 1 1 1
- name: S32
  given: {a0: -1}
  run: |
    BSTART.SFU TTRI, S32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0*5
          1 0*4
          1 1 0 0 0
- name: S16
  given: {a0: 1, a1: 1}
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S16
        rows: |
          0 1*4
          0 0 1 1 1
          0 0 0 1 1
- name: U32
  run: |
    BSTART.SFU TTRI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U32
        rows: |
          1 0*4
          1 1 0 0 0
          1 1 1 0 0
- name: U16
  given: {a0: -1, a1: 1}
  run: |
    BSTART.SFU TTRI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U16
        rows: |
          1*5
          1*5
          0 1*4
