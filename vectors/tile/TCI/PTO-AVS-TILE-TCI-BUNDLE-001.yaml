id: PTO-AVS-TILE-TCI-BUNDLE-001
summary: "TCI: GPRs that are left out"
instruction: TCI
origin: avs fill, with the model's results
rule: A GPR that is left out is zero
cases:
- name: no B.IOR
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [0 1 2 3 4]}
- name: only the first GPR
  given: {a0: 2}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [2 3 4 5 6]}
