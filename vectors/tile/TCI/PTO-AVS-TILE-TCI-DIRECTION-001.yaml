id: PTO-AVS-TILE-TCI-DIRECTION-001
summary: "TCI: its second GPR"
instruction: TCI
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: 1}
cases:
- rule: 0 counts up and 1 down
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: a switch of 0
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [1 2 3 4 5]}
  - name: a switch of 1
    given: {a1: 1}
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [1 0 -1 -2 -3]}
- rule: The second GPR is exactly 0 or 1
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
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
