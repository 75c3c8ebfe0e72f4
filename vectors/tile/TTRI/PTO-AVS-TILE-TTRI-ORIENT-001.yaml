id: PTO-AVS-TILE-TTRI-ORIENT-001
summary: "TTRI: direction"
instruction: TTRI
origin: avs fill, with the model's results
rule: The GPR that chooses a direction is exactly 0 or 1
run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a direction of 0
  expect: {tiles: {T#1: S16 | 1 0}}
- name: a direction of 1
  given: {a1: 1}
  expect: {tiles: {T#1: S16 | 1 1}}
- name: bit 1
  breaks: direction-boolean
  given: {a1: 3}
- name: bit 2
  breaks: direction-boolean
  given: {a1: 5}
- name: bit 3
  breaks: direction-boolean
  given: {a1: 9}
- name: bit 4
  breaks: direction-boolean
  given: {a1: 17}
- name: bit 5
  breaks: direction-boolean
  given: {a1: 33}
- name: bit 6
  breaks: direction-boolean
  given: {a1: 65}
- name: bit 7
  breaks: direction-boolean
  given: {a1: 0x81}
- name: bit 8
  breaks: direction-boolean
  given: {a1: 0x101}
- name: bit 9
  breaks: direction-boolean
  given: {a1: 0x201}
- name: bit 10
  breaks: direction-boolean
  given: {a1: 0x401}
- name: bit 11
  breaks: direction-boolean
  given: {a1: 0x801}
- name: bit 12
  breaks: direction-boolean
  given: {a1: 0x1001}
- name: bit 13
  breaks: direction-boolean
  given: {a1: 0x2001}
- name: bit 14
  breaks: direction-boolean
  given: {a1: 0x4001}
- name: bit 15
  breaks: direction-boolean
  given: {a1: 0x8001}
- name: bit 16
  breaks: direction-boolean
  given: {a1: 0x10001}
- name: bit 17
  breaks: direction-boolean
  given: {a1: 0x20001}
- name: bit 18
  breaks: direction-boolean
  given: {a1: 0x40001}
- name: bit 19
  breaks: direction-boolean
  given: {a1: 0x80001}
- name: bit 20
  breaks: direction-boolean
  given: {a1: 0x100001}
- name: bit 21
  breaks: direction-boolean
  given: {a1: 0x200001}
- name: bit 22
  breaks: direction-boolean
  given: {a1: 0x400001}
- name: bit 23
  breaks: direction-boolean
  given: {a1: 0x800001}
- name: bit 24
  breaks: direction-boolean
  given: {a1: 0x1000001}
- name: bit 25
  breaks: direction-boolean
  given: {a1: 0x2000001}
- name: bit 26
  breaks: direction-boolean
  given: {a1: 0x4000001}
- name: bit 27
  breaks: direction-boolean
  given: {a1: 0x8000001}
- name: bit 28
  breaks: direction-boolean
  given: {a1: 0x10000001}
- name: bit 29
  breaks: direction-boolean
  given: {a1: 0x20000001}
- name: bit 30
  breaks: direction-boolean
  given: {a1: 0x40000001}
- name: bit 31
  breaks: direction-boolean
  given: {a1: 0x80000001}
- name: bit 32
  breaks: direction-boolean
  given: {a1: 0x100000001}
- name: bit 33
  breaks: direction-boolean
  given: {a1: 0x200000001}
- name: bit 34
  breaks: direction-boolean
  given: {a1: 0x400000001}
- name: bit 35
  breaks: direction-boolean
  given: {a1: 0x800000001}
- name: bit 36
  breaks: direction-boolean
  given: {a1: 0x1000000001}
- name: bit 37
  breaks: direction-boolean
  given: {a1: 0x2000000001}
- name: bit 38
  breaks: direction-boolean
  given: {a1: 0x4000000001}
- name: bit 39
  breaks: direction-boolean
  given: {a1: 0x8000000001}
- name: bit 40
  breaks: direction-boolean
  given: {a1: 0x10000000001}
- name: bit 41
  breaks: direction-boolean
  given: {a1: 0x20000000001}
- name: bit 42
  breaks: direction-boolean
  given: {a1: 0x40000000001}
- name: bit 43
  breaks: direction-boolean
  given: {a1: 0x80000000001}
- name: bit 44
  breaks: direction-boolean
  given: {a1: 0x100000000001}
- name: bit 45
  breaks: direction-boolean
  given: {a1: 0x200000000001}
- name: bit 46
  breaks: direction-boolean
  given: {a1: 0x400000000001}
- name: bit 47
  breaks: direction-boolean
  given: {a1: 0x800000000001}
- name: bit 48
  breaks: direction-boolean
  given: {a1: 0x1000000000001}
- name: bit 49
  breaks: direction-boolean
  given: {a1: 0x2000000000001}
- name: bit 50
  breaks: direction-boolean
  given: {a1: 0x4000000000001}
- name: bit 51
  breaks: direction-boolean
  given: {a1: 0x8000000000001}
- name: bit 52
  breaks: direction-boolean
  given: {a1: 0x10000000000001}
- name: bit 53
  breaks: direction-boolean
  given: {a1: 0x20000000000001}
- name: bit 54
  breaks: direction-boolean
  given: {a1: 0x40000000000001}
- name: bit 55
  breaks: direction-boolean
  given: {a1: 0x80000000000001}
- name: bit 56
  breaks: direction-boolean
  given: {a1: 0x100000000000001}
- name: bit 57
  breaks: direction-boolean
  given: {a1: 0x200000000000001}
- name: bit 58
  breaks: direction-boolean
  given: {a1: 0x400000000000001}
- name: bit 59
  breaks: direction-boolean
  given: {a1: 0x800000000000001}
- name: bit 60
  breaks: direction-boolean
  given: {a1: 0x1000000000000001}
- name: bit 61
  breaks: direction-boolean
  given: {a1: 0x2000000000000001}
- name: bit 62
  breaks: direction-boolean
  given: {a1: 0x4000000000000001}
- name: bit 63
  breaks: direction-boolean
  given: {a1: 0x8000000000000001}
