id: PTO-AVS-ARCH-HIF4X2-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
rule: Every value of a small type widens exactly, and no other pattern is read
tags: [numeric-profile]
cases:
- name: all of HiF4X2
  given: {tiles: {T#1: HiF4X2 | 0 0.25 0.5 0.75 1 1.25 1.5 1.75 -0 -0.25 -0.5 -0.75 -1 -1.25 -1.5 -1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP32, Null; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x16 | 0 0.25 0.5 0.75 1 1.25 1.5 1.75 -0 -0.25 -0.5 -0.75 -1 -1.25 -1.5 -1.75}}
