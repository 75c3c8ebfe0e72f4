id: PTO-AVS-ARCH-NUMERIC-FORMATS-DOMAIN-001
summary: "TCVT: types"
instruction: TCVT
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=32x2 | -0.5 -2}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=0 | -0.5 -2}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=32x2 | -1.5 2}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=0 | -1.5 2}}
- name: ordinary HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | -2.5 3}}
  run: BSTART.VEC TCVT, HiF8; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 shape=64x2 pad=0 | -2 3}}
- name: ordinary E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | -1.25 2}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 pad=0 | -1.25 2}}
- name: ordinary E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.75 -1.5}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 shape=128x2 pad=0 | 0 -1}}
- name: ordinary S64
  given: {tiles: {T#1: S64 shape=64x2 | -55 39}}
  run: BSTART.VEC TCVT, S64; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=0 | -55 39}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -35 -7}}
  run: BSTART.VEC TCVT, S8; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S16 shape=64x2 pad=0 | -35 -7}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 39 11}}
  run: BSTART.VEC TCVT, U32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0 | 39 11}}
