id: PTO-AVS-BLOCK-TESTBUNDLEDATAATTRIBUTES-EXECUTION-001
summary: "B.DATR: together"
instruction: B.DATR
origin: avs fill, with the model's results
rule: One B.DATR sets several fields, and none disturbs another
tags: [numeric-profile]
given: {tiles: {T#1: FP32 | -2.5 1.5 2.75}}
cases:
- name: U32 padded with Max
  run: BSTART.VEC TCVT, FP32; B.DATR U32, Max, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U32 pad=0xffffffff | 0 2 3}}
- name: S32 padded with Min
  run: BSTART.VEC TCVT, FP32; B.DATR ND2DN, S32, Min, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 layout=ColumnMajor pad=0x80000000 | -3 1 2}}
- name: U32 padded with Null
  run: BSTART.VEC TCVT, FP32; B.DATR U32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U32 | 0 1 2}}
