id: PTO-AVS-TILE-TTRI-ORIENT-001
summary: "TTRI: direction"
instruction: TTRI
origin: avs fill, with the model's results
rule: The GPR that chooses a direction is exactly 0 or 1
run: |
  BSTART.SFU TTRI, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: a direction of 0
  expect:
    tiles:
      T#1: {dtype: S16, rows: [1 0]}
- name: a direction of 1
  given: {a1: 1}
  expect:
    tiles:
      T#1: {dtype: S16, rows: [1 1]}
- name: bit 1
  breaks: direction-boolean
  given: {a1: 3}
  expect: {fault: TileLegality}
- name: bit 2
  breaks: direction-boolean
  given: {a1: 5}
  expect: {fault: TileLegality}
- name: bit 3
  breaks: direction-boolean
  given: {a1: 9}
  expect: {fault: TileLegality}
- name: bit 4
  breaks: direction-boolean
  given: {a1: 17}
  expect: {fault: TileLegality}
- name: bit 5
  breaks: direction-boolean
  given: {a1: 33}
  expect: {fault: TileLegality}
- name: bit 6
  breaks: direction-boolean
  given: {a1: 65}
  expect: {fault: TileLegality}
- name: bit 7
  breaks: direction-boolean
  given: {a1: 0x81}
  expect: {fault: TileLegality}
- name: bit 8
  breaks: direction-boolean
  given: {a1: 0x101}
  expect: {fault: TileLegality}
- name: bit 9
  breaks: direction-boolean
  given: {a1: 0x201}
  expect: {fault: TileLegality}
- name: bit 10
  breaks: direction-boolean
  given: {a1: 0x401}
  expect: {fault: TileLegality}
- name: bit 11
  breaks: direction-boolean
  given: {a1: 0x801}
  expect: {fault: TileLegality}
- name: bit 12
  breaks: direction-boolean
  given: {a1: 0x1001}
  expect: {fault: TileLegality}
- name: bit 13
  breaks: direction-boolean
  given: {a1: 0x2001}
  expect: {fault: TileLegality}
- name: bit 14
  breaks: direction-boolean
  given: {a1: 0x4001}
  expect: {fault: TileLegality}
- name: bit 15
  breaks: direction-boolean
  given: {a1: 0x8001}
  expect: {fault: TileLegality}
- name: bit 16
  breaks: direction-boolean
  given: {a1: 0x10001}
  expect: {fault: TileLegality}
- name: bit 17
  breaks: direction-boolean
  given: {a1: 0x20001}
  expect: {fault: TileLegality}
- name: bit 18
  breaks: direction-boolean
  given: {a1: 0x40001}
  expect: {fault: TileLegality}
- name: bit 19
  breaks: direction-boolean
  given: {a1: 0x80001}
  expect: {fault: TileLegality}
- name: bit 20
  breaks: direction-boolean
  given: {a1: 0x100001}
  expect: {fault: TileLegality}
- name: bit 21
  breaks: direction-boolean
  given: {a1: 0x200001}
  expect: {fault: TileLegality}
- name: bit 22
  breaks: direction-boolean
  given: {a1: 0x400001}
  expect: {fault: TileLegality}
- name: bit 23
  breaks: direction-boolean
  given: {a1: 0x800001}
  expect: {fault: TileLegality}
- name: bit 24
  breaks: direction-boolean
  given: {a1: 0x1000001}
  expect: {fault: TileLegality}
- name: bit 25
  breaks: direction-boolean
  given: {a1: 0x2000001}
  expect: {fault: TileLegality}
- name: bit 26
  breaks: direction-boolean
  given: {a1: 0x4000001}
  expect: {fault: TileLegality}
- name: bit 27
  breaks: direction-boolean
  given: {a1: 0x8000001}
  expect: {fault: TileLegality}
- name: bit 28
  breaks: direction-boolean
  given: {a1: 0x10000001}
  expect: {fault: TileLegality}
- name: bit 29
  breaks: direction-boolean
  given: {a1: 0x20000001}
  expect: {fault: TileLegality}
- name: bit 30
  breaks: direction-boolean
  given: {a1: 0x40000001}
  expect: {fault: TileLegality}
- name: bit 31
  breaks: direction-boolean
  given: {a1: 0x80000001}
  expect: {fault: TileLegality}
- name: bit 32
  breaks: direction-boolean
  given: {a1: 0x100000001}
  expect: {fault: TileLegality}
- name: bit 33
  breaks: direction-boolean
  given: {a1: 0x200000001}
  expect: {fault: TileLegality}
- name: bit 34
  breaks: direction-boolean
  given: {a1: 0x400000001}
  expect: {fault: TileLegality}
- name: bit 35
  breaks: direction-boolean
  given: {a1: 0x800000001}
  expect: {fault: TileLegality}
- name: bit 36
  breaks: direction-boolean
  given: {a1: 0x1000000001}
  expect: {fault: TileLegality}
- name: bit 37
  breaks: direction-boolean
  given: {a1: 0x2000000001}
  expect: {fault: TileLegality}
- name: bit 38
  breaks: direction-boolean
  given: {a1: 0x4000000001}
  expect: {fault: TileLegality}
- name: bit 39
  breaks: direction-boolean
  given: {a1: 0x8000000001}
  expect: {fault: TileLegality}
- name: bit 40
  breaks: direction-boolean
  given: {a1: 0x10000000001}
  expect: {fault: TileLegality}
- name: bit 41
  breaks: direction-boolean
  given: {a1: 0x20000000001}
  expect: {fault: TileLegality}
- name: bit 42
  breaks: direction-boolean
  given: {a1: 0x40000000001}
  expect: {fault: TileLegality}
- name: bit 43
  breaks: direction-boolean
  given: {a1: 0x80000000001}
  expect: {fault: TileLegality}
- name: bit 44
  breaks: direction-boolean
  given: {a1: 0x100000000001}
  expect: {fault: TileLegality}
- name: bit 45
  breaks: direction-boolean
  given: {a1: 0x200000000001}
  expect: {fault: TileLegality}
- name: bit 46
  breaks: direction-boolean
  given: {a1: 0x400000000001}
  expect: {fault: TileLegality}
- name: bit 47
  breaks: direction-boolean
  given: {a1: 0x800000000001}
  expect: {fault: TileLegality}
- name: bit 48
  breaks: direction-boolean
  given: {a1: 0x1000000000001}
  expect: {fault: TileLegality}
- name: bit 49
  breaks: direction-boolean
  given: {a1: 0x2000000000001}
  expect: {fault: TileLegality}
- name: bit 50
  breaks: direction-boolean
  given: {a1: 0x4000000000001}
  expect: {fault: TileLegality}
- name: bit 51
  breaks: direction-boolean
  given: {a1: 0x8000000000001}
  expect: {fault: TileLegality}
- name: bit 52
  breaks: direction-boolean
  given: {a1: 0x10000000000001}
  expect: {fault: TileLegality}
- name: bit 53
  breaks: direction-boolean
  given: {a1: 0x20000000000001}
  expect: {fault: TileLegality}
- name: bit 54
  breaks: direction-boolean
  given: {a1: 0x40000000000001}
  expect: {fault: TileLegality}
- name: bit 55
  breaks: direction-boolean
  given: {a1: 0x80000000000001}
  expect: {fault: TileLegality}
- name: bit 56
  breaks: direction-boolean
  given: {a1: 0x100000000000001}
  expect: {fault: TileLegality}
- name: bit 57
  breaks: direction-boolean
  given: {a1: 0x200000000000001}
  expect: {fault: TileLegality}
- name: bit 58
  breaks: direction-boolean
  given: {a1: 0x400000000000001}
  expect: {fault: TileLegality}
- name: bit 59
  breaks: direction-boolean
  given: {a1: 0x800000000000001}
  expect: {fault: TileLegality}
- name: bit 60
  breaks: direction-boolean
  given: {a1: 0x1000000000000001}
  expect: {fault: TileLegality}
- name: bit 61
  breaks: direction-boolean
  given: {a1: 0x2000000000000001}
  expect: {fault: TileLegality}
- name: bit 62
  breaks: direction-boolean
  given: {a1: 0x4000000000000001}
  expect: {fault: TileLegality}
- name: bit 63
  breaks: direction-boolean
  given: {a1: 0x8000000000000001}
  expect: {fault: TileLegality}
