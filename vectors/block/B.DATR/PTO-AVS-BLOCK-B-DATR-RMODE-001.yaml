id: PTO-AVS-BLOCK-B-DATR-RMODE-001
summary: "B.DATR: roundings"
instruction: B.DATR
origin: avs fill, with the model's results
rule: Each code rounds in its own way; code 0 is the operation's default
tags: [numeric-profile]
given: {tiles: {T#1: FP32 | 0.5 1.5 2.5 2.75 | -0.5 -1.5 -2.25 -2.75}}
expect: {flags: inexact, tiles: {U#1: S32 | 0 1 2 2 | 0 -1 -2 -2}}
cases:
- name: the default
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: RNE
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNE; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 0 2 2 3 | 0 -2 -2 -3}}
- name: RTZ
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTZ; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: RDN
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTM; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 0 1 2 2 | -1 -2 -3 -3}}
- name: RUP
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTP; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 1 2 3 3 | 0 -1 -2 -2}}
- name: RNA
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RNA; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 1 2 3 3 | -1 -2 -2 -3}}
- name: RTO
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RTO; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 1 1 3 3 | -1 -1 -3 -3}}
- name: RHB
  run: BSTART.VEC TCVT, FP32; B.DATR S32, Null, RHB; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 | 1 2 3 3 | 0 -1 -2 -3}}
