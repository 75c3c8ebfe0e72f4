id: PTO-AVS-TILE-TCVT-E8M0-FINITE-002
summary: "TCVT: finite scales"
instruction: TCVT
origin: avs fill, with the model's results
rule: A power of two becomes its exponent plus 127, and nearest is judged by the logarithm
expect: {flags: inexact, tiles: {U#1: E8M0 | 1 2 1 2}}
cases:
- name: powers of two in FP32
  given: {tiles: {T#1: FP32 shape=16x8 | 0x00400000 0x00800000 0.5 1 2 0x7f000000}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 6e-39 1e-38 0.5 1 2 1.7e38}}
- name: around the root of 2 in FP32
  given: {tiles: {T#1: FP32 shape=32x4 | 0x3fb504f3 0x3fb504f4 0x3f800001 0x3fffffff}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: powers of two in FP16
  given: {tiles: {T#1: FP16 shape=16x8 | 6e-8 1e-7 0.5 1 2 32768}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 6e-8 1e-7 0.5 1 2 32768}}
- name: around the root of 2 in FP16
  given: {tiles: {T#1: FP16 shape=32x4 | 1.414 1.415 1.001 1.999}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: powers of two in BF16
  given: {tiles: {T#1: BF16 shape=16x8 | 5.9e-39 0x0080 0.5 1 2 1.7e38}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 | 6e-39 1e-38 0.5 1 2 1.7e38}}
- name: around the root of 2 in BF16
  given: {tiles: {T#1: BF16 shape=32x4 | 1.414 0x3fb6 1.01 1.99}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
