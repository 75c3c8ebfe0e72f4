id: PTO-AVS-TILE-TCVT-DEFAULTS-001
summary: "TCVT: defaults"
instruction: TCVT
origin: avs fill, with the model's results
rule: The type is inherited unless B.DATR names one, and its code 0 names FP64
given: {tiles: {T#1: S16 | -40 56 23 | -45 -31 -7}}
cases:
- name: no B.DATR
  run: BSTART.VEC TCVT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -40 56 23 | -45 -31 -7}}
- name: type code 31
  run: BSTART.VEC TCVT, S16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=32767 | -40 56 23 | -45 -31 -7}}
- name: type code 0
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 3 -4}}
  run: BSTART.VEC TCVT, S16; B.DATR FP64, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x2 | 3 -4}}
- name: RMode 0
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.5 1.75 2.5 0.75}}
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 1 1 2 0}}
- name: RMode 1
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.5 1.75 2.5 0.75}}
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 2 2 2 1}}
