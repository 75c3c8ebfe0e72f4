id: PTO-AVS-TILE-TQUANT-ZERO-SCALE-001
summary: "TQUANT: parameters"
instruction: TQUANT
origin: avs fill, with the model's results
rule: The multiplier is positive and finite, and the whole GPR holds a zero point in range
given: {tiles: {T#1: FP32 | -1.75 -0.75 -2 | 0.5 3 2.5}}
run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: times 0
  breaks: multiplier-positive
- name: times -0
  breaks: multiplier-positive
  given: {a0: 0x80000000}
- name: times -1
  breaks: multiplier-positive
  given: {a0: 0xbf800000}
- name: times -tiny
  breaks: multiplier-positive
  given: {a0: 0x80000001}
- name: times inf
  breaks: multiplier-positive
  given: {a0: 0x7f800000}
- name: times nan
  breaks: multiplier-positive
  given: {a0: 0x7fc00001}
- name: a multiplier's upper half set
  given: {a0: 0xffffffff407fffff}
  expect: {flags: inexact, tiles: {U#1: S8 | -7 -3 -8 | 2 12 10}}
- name: zero point 128 for S8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: 0x80, tiles: {T#1: FP32 | 0.75 1.25 2 | 3 0.5 -1.75}}
- name: zero point -129 for S8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: -129, tiles: {T#1: FP32 | -0.75 2.5 -0.5 | 1.75 3 1.25}}
- name: zero point 255 for S8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: 0xff, tiles: {T#1: FP32 | 1.75 3 1.5 | 3.5 -1.25 -0.75}}
- name: zero point 4294967296 for S8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: 0x100000000, tiles: {T#1: FP32 | 0.75 -2 -1.25 | -2.5 -0.5 3}}
- name: zero point -128 for S8
  given: {a0: 0x3f800000, a1: -128, tiles: {T#1: FP32 | 3.5 0.75 1.5 | 0.5 -1.25 -3}}
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | -124 -127 -126 | -128 127 125}}
- name: zero point 127 for S8
  given: {a0: 0x3f800000, a1: 127, tiles: {T#1: FP32 | 0.5 3.5 1.25 | -2.5 1.75 0.75}}
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | -128 -126 -128 | 124 -127 -128}}
- name: zero point 256 for U8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: 0x100, tiles: {T#1: FP32 | -3 1.5 2 | 2.5 3.5 1.75}}
  run: &run1 BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: zero point -1 for U8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: -1, tiles: {T#1: FP32 | -1.5 -0.5 1.75 | -2 -3 0.75}}
  run: *run1
- name: zero point 9223372036854775808 for U8
  breaks: zero-point-in-range
  given: {a0: 0x3f800000, a1: 0x8000000000000000, tiles: {T#1: FP32 | 2 -0.75 -1.5 | -1.25 2.5 -1.75}}
  run: *run1
- name: zero point 0 for U8
  given: {a0: 0x3f800000, tiles: {T#1: FP32 | 1.75 -1.5 3.5 | 1.25 2 0.75}}
  run: *run1
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 2 254 4 | 1 2 1}}
- name: zero point 255 for U8
  given: {a0: 0x3f800000, a1: 0xff, tiles: {T#1: FP32 | 2.5 2 -0.75 | 3.5 3 -0.5}}
  run: *run1
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 2 1 254 | 2 2 254}}
