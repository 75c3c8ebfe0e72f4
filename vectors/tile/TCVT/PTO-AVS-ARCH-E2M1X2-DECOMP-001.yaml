id: PTO-AVS-ARCH-E2M1X2-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
rule: Every value of a small type widens exactly, and no other pattern is read
tags: [numeric-profile]
cases:
- name: all of E2M1X2
  given: {tiles: {T#1: E2M1X2 | 0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP32, Null; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x16 | 0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6}}
