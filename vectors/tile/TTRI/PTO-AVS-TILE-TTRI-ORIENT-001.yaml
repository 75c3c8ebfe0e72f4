id: PTO-AVS-TILE-TTRI-ORIENT-001
summary: "TTRI: its second GPR"
instruction: TTRI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 1}
cases:
- rule: 0 is the lower triangle and 1 the upper, each with the diagonal
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: a switch of 0
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [1 1 0 0 0, 1 1 1 0 0, 1*4 0]}
  - name: a switch of 1
    given: {a1: 1}
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [0 1*4, 0 0 1 1 1, 0 0 0 1 1]}
- rule: The second GPR is exactly 0 or 1
  run: |
    BSTART.SFU TTRI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a switch of 0x2
    given: {a1: 2}
  - name: a switch of 0x3
    given: {a1: 3}
  - name: a switch of 0x100000000
    given: {a1: 0x100000000}
  - name: a switch of 0x8000000000000001
    given: {a1: 0x8000000000000001}
