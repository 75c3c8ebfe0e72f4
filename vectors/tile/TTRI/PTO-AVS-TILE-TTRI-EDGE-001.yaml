id: PTO-AVS-TILE-TTRI-EDGE-001
summary: "TTRI: diagonals"
instruction: TTRI
origin: avs fill, with the model's results
rule: The diagonal is where column - row equals the first GPR, from -65535 to 65535
run: BSTART.SFU TTRI, S16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: S16 valid=3x5 repeat | 1}}
cases:
- name: lower at -65535
  given: {a0: 0xffffffffffff0001}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: upper at -65535
  given: {a0: 0xffffffffffff0001, a1: 1}
- name: lower at -256
  given: {a0: 0xffffffffffffff00}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: upper at -256
  given: {a0: 0xffffffffffffff00, a1: 1}
- name: lower at -3
  given: {a0: -3}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: upper at -3
  given: {a0: -3, a1: 1}
- name: lower at -2
  given: {a0: -2}
  expect: {tiles: {T#1: S16 | 0*5 | 0*5 | 1 0*4}}
- name: upper at -2
  given: {a0: -2, a1: 1}
- name: lower at -1
  given: {a0: -1}
  expect: {tiles: {T#1: S16 | 0*5 | 1 0*4 | 1 1 0 0 0}}
- name: upper at -1
  given: {a0: -1, a1: 1}
  expect: {tiles: {T#1: S16 | 1*5 | 1*5 | 0 1*4}}
- name: lower at 0
  expect: {tiles: {T#1: S16 | 1 0*4 | 1 1 0 0 0 | 1 1 1 0 0}}
- name: upper at 0
  given: {a1: 1}
  expect: {tiles: {T#1: S16 | 1*5 | 0 1*4 | 0 0 1 1 1}}
- name: lower at 1
  given: {a0: 1}
  expect: {tiles: {T#1: S16 | 1 1 0 0 0 | 1 1 1 0 0 | 1*4 0}}
- name: upper at 1
  given: {a0: 1, a1: 1}
  expect: {tiles: {T#1: S16 | 0 1*4 | 0 0 1 1 1 | 0 0 0 1 1}}
- name: lower at 4
  given: {a0: 4}
- name: upper at 4
  given: {a0: 4, a1: 1}
  expect: {tiles: {T#1: S16 | 0*4 1 | 0*5 | 0*5}}
- name: lower at 5
  given: {a0: 5}
- name: upper at 5
  given: {a0: 5, a1: 1}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: lower at 257
  given: {a0: 0x101}
- name: upper at 257
  given: {a0: 0x101, a1: 1}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: lower at 65535
  given: {a0: 0xffff}
- name: upper at 65535
  given: {a0: 0xffff, a1: 1}
  expect: {tiles: {T#1: S16 valid=3x5 repeat | 0}}
- name: a diagonal of -65536
  breaks: diagonal-in-range
  given: {a0: 0xffffffffffff0000, a1: 1}
  expect: {fault: TileLegality}
- name: a diagonal of 65536
  breaks: diagonal-in-range
  given: {a0: 0x10000, a1: 1}
  expect: {fault: TileLegality}
- name: a diagonal of 4294967296
  breaks: diagonal-in-range
  given: {a0: 0x100000000, a1: 1}
  expect: {fault: TileLegality}
- name: a diagonal of -9223372036854775808
  breaks: diagonal-in-range
  given: {a0: 0x8000000000000000, a1: 1}
  expect: {fault: TileLegality}
