id: PTO-AVS-TILE-TQUANT-DEFAULTS-001
summary: "TQUANT: defaults"
instruction: TQUANT
origin: avs fill, with the model's results
rule: Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0
given: {tiles: {T#1: FP32 | 1 2 100}}
cases:
- name: no B.IOR, with S8
  given: {a0: 0x40800000, a1: 20}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 1 2 100}}
- name: no B.IOR, with U8
  given: {a0: 0x40800000, a1: 20}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 1 2 100}}
- name: no zero point
  given: {a0: 0x40000000, tiles: {T#1: FP32 | -0.75 2 -1.5 | -3.5 -2.5 -1.75}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | -2 4 -3 | -7 -5 -4}}
- name: an empty B.IOR
  breaks: multiplier-positive
  given: {tiles: {T#1: FP32 | -0.75 2 -1.5 | -3.5 -2.5 -1.75}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
