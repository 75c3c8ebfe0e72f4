id: PTO-AVS-TILE-TTRI-BUNDLE-001
summary: "TTRI: GPRs that are left out"
instruction: TTRI
origin: avs fill, with the model's results
rule: A GPR that is left out is zero
cases:
- name: no B.IOR
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S16
        rows: |
          1 0*4
          1 1 0 0 0
          1 1 1 0 0
- name: only the first GPR
  given: {a0: 2}
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S16
        rows: |
          1 1 1 0 0
          1*4 0
          1*5
