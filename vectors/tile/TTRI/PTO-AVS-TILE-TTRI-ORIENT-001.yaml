id: PTO-AVS-TILE-TTRI-ORIENT-001
summary: "TTRI: its second GPR"
instruction: TTRI
origin: avs fill, with the model's results
given: {a0: 1}
run: |
  BSTART.SFU TTRI, S16
  C.B.DIMI 5, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: 0 is the lower triangle and 1 the upper, each with the diagonal
  cases:
  - name: a switch of 0
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            1 1 0 0 0
            1 1 1 0 0
            1*4 0
  - name: a switch of 1
    given: {a1: 1}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 1*4
            0 0 1 1 1
            0 0 0 1 1
- rule: The GPR that chooses a direction is exactly 0 or 1
  breaks: direction-boolean
  expect: {fault: TileLegality}
  cases:
  - name: bit 1
    given: {a1: 3}
  - name: bit 2
    given: {a1: 5}
  - name: bit 3
    given: {a1: 9}
  - name: bit 4
    given: {a1: 17}
  - name: bit 5
    given: {a1: 33}
  - name: bit 6
    given: {a1: 65}
  - name: bit 7
    given: {a1: 0x81}
  - name: bit 8
    given: {a1: 0x101}
  - name: bit 9
    given: {a1: 0x201}
  - name: bit 10
    given: {a1: 0x401}
  - name: bit 11
    given: {a1: 0x801}
  - name: bit 12
    given: {a1: 0x1001}
  - name: bit 13
    given: {a1: 0x2001}
  - name: bit 14
    given: {a1: 0x4001}
  - name: bit 15
    given: {a1: 0x8001}
  - name: bit 16
    given: {a1: 0x10001}
  - name: bit 17
    given: {a1: 0x20001}
  - name: bit 18
    given: {a1: 0x40001}
  - name: bit 19
    given: {a1: 0x80001}
  - name: bit 20
    given: {a1: 0x100001}
  - name: bit 21
    given: {a1: 0x200001}
  - name: bit 22
    given: {a1: 0x400001}
  - name: bit 23
    given: {a1: 0x800001}
  - name: bit 24
    given: {a1: 0x1000001}
  - name: bit 25
    given: {a1: 0x2000001}
  - name: bit 26
    given: {a1: 0x4000001}
  - name: bit 27
    given: {a1: 0x8000001}
  - name: bit 28
    given: {a1: 0x10000001}
  - name: bit 29
    given: {a1: 0x20000001}
  - name: bit 30
    given: {a1: 0x40000001}
  - name: bit 31
    given: {a1: 0x80000001}
  - name: bit 32
    given: {a1: 0x100000001}
  - name: bit 33
    given: {a1: 0x200000001}
  - name: bit 34
    given: {a1: 0x400000001}
  - name: bit 35
    given: {a1: 0x800000001}
  - name: bit 36
    given: {a1: 0x1000000001}
  - name: bit 37
    given: {a1: 0x2000000001}
  - name: bit 38
    given: {a1: 0x4000000001}
  - name: bit 39
    given: {a1: 0x8000000001}
  - name: bit 40
    given: {a1: 0x10000000001}
  - name: bit 41
    given: {a1: 0x20000000001}
  - name: bit 42
    given: {a1: 0x40000000001}
  - name: bit 43
    given: {a1: 0x80000000001}
  - name: bit 44
    given: {a1: 0x100000000001}
  - name: bit 45
    given: {a1: 0x200000000001}
  - name: bit 46
    given: {a1: 0x400000000001}
  - name: bit 47
    given: {a1: 0x800000000001}
  - name: bit 48
    given: {a1: 0x1000000000001}
  - name: bit 49
    given: {a1: 0x2000000000001}
  - name: bit 50
    given: {a1: 0x4000000000001}
  - name: bit 51
    given: {a1: 0x8000000000001}
  - name: bit 52
    given: {a1: 0x10000000000001}
  - name: bit 53
    given: {a1: 0x20000000000001}
  - name: bit 54
    given: {a1: 0x40000000000001}
  - name: bit 55
    given: {a1: 0x80000000000001}
  - name: bit 56
    given: {a1: 0x100000000000001}
  - name: bit 57
    given: {a1: 0x200000000000001}
  - name: bit 58
    given: {a1: 0x400000000000001}
  - name: bit 59
    given: {a1: 0x800000000000001}
  - name: bit 60
    given: {a1: 0x1000000000000001}
  - name: bit 61
    given: {a1: 0x2000000000000001}
  - name: bit 62
    given: {a1: 0x4000000000000001}
  - name: bit 63
    given: {a1: 0x8000000000000001}
