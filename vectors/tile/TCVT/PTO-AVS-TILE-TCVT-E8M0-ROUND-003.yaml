id: PTO-AVS-TILE-TCVT-E8M0-ROUND-003
summary: "TCVT: rounded scales"
instruction: TCVT
origin: avs fill, with the model's results
rule: RMode rounds a scale's signed exponent
given:
  tiles:
    T#1: FP32 shape=16x8
     | 1.25 1.4375 2.5 2.875 4
     | 0.625 0.71875 0.3125 0x3eb80000 0.25
expect: {flags: inexact, tiles: {U#1: E8M0 | 1 2 2 4 4 | 0.5 1 0.25 0.5 0.25}}
cases:
- name: FP32, RMode 0
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32, RNE
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32, RTZ
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTZ; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 1 1 0.5 0.5 0.25}}
- name: FP32, RDN
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTM; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 0.5 0.5 0.25 0.25 0.25}}
- name: FP32, RUP
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTP; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2 2 4 4 4 | 1 1 0.5 0.5 0.25}}
- name: FP32, RNA
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNA; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP32, RTO
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTO; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2*4 4 | 0.5*4 0.25}}
- name: FP32, RHB
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RHB; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16, RMode 0
  given: {tiles: {T#1: &tile1 FP16 shape=16x8 | 1.25 1.4375 2.5 2.875 4 | 0.625 0.71875 0.3125 0x35c0 0.25}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16, RNE
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16, RTZ
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTZ; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 1 1 0.5 0.5 0.25}}
- name: FP16, RDN
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTM; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 0.5 0.5 0.25 0.25 0.25}}
- name: FP16, RUP
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTP; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2 2 4 4 4 | 1 1 0.5 0.5 0.25}}
- name: FP16, RNA
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNA; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16, RTO
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTO; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2*4 4 | 0.5*4 0.25}}
- name: FP16, RHB
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RHB; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16, RMode 0
  given: {tiles: {T#1: &tile2 BF16 shape=16x8 | 1.25 1.4375 2.5 2.875 4 | 0.625 0.71875 0.3125 0x3eb8 0.25}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16, RNE
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16, RTZ
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTZ; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 1 1 0.5 0.5 0.25}}
- name: BF16, RDN
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTM; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 1 1 2 2 4 | 0.5 0.5 0.25 0.25 0.25}}
- name: BF16, RUP
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTP; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2 2 4 4 4 | 1 1 0.5 0.5 0.25}}
- name: BF16, RNA
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNA; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16, RTO
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTO; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E8M0 | 2*4 4 | 0.5*4 0.25}}
- name: BF16, RHB
  given: {tiles: {T#1: *tile2}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RHB; C.B.DIMI 5, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
