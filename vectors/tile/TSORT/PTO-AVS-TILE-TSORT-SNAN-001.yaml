id: PTO-AVS-TILE-TSORT-SNAN-001
summary: "TSORT: nans"
instruction: TSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding
given: {flags: inexact, tiles: {T#1: FP32 pad=snan | snan 2 inf}}
run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: snan 2 inf in FP32, ascending
  expect: {flags: invalid inexact, tiles: {U#1: FP32 | 2 inf snan, M#1: U32 | 1 2 0}}
- name: 2 -inf -snan in FP32, ascending
  given: {tiles: {T#1: FP32 pad=snan | 2 -inf 0xff800001}}
  expect: {flags: invalid inexact, tiles: {U#1: FP32 | -inf 2 0xff800001, M#1: U32 | 1 0 2}}
- name: "-nan 1 3 in FP32, ascending"
  given: {tiles: {T#1: FP32 pad=snan | 0xffc00001 1 3}}
  expect: {tiles: {U#1: FP32 | 1 3 0xffc00001, M#1: U32 | 1 2 0}}
- name: snan 2 inf in FP32, descending
  given: {a0: 1}
  expect: {flags: invalid inexact, tiles: {U#1: FP32 | inf 2 snan, M#1: U32 | 2 1 0}}
- name: 2 -inf -snan in FP32, descending
  given: {a0: 1, tiles: {T#1: FP32 pad=snan | 2 -inf 0xff800001}}
  expect: {flags: invalid inexact, tiles: {U#1: FP32 | 2 -inf 0xff800001, M#1: U32 | 0 1 2}}
- name: "-nan 1 3 in FP32, descending"
  given: {a0: 1, tiles: {T#1: FP32 pad=snan | 0xffc00001 1 3}}
  expect: {tiles: {U#1: FP32 | 3 1 0xffc00001, M#1: U32 | 2 1 0}}
- name: snan 2 inf in FP16, ascending
  given: {tiles: {T#1: FP16 pad=snan | snan 2 inf}}
  run: &run1 BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: invalid inexact, tiles: {U#1: FP16 | 2 inf snan, M#1: U32 shape=16x4 | 1 2 0}}
- name: 2 -inf -snan in FP16, ascending
  given: {tiles: {T#1: FP16 pad=snan | 2 -inf 0xfc01}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {U#1: FP16 | -inf 2 0xfc01, M#1: U32 shape=16x4 | 1 0 2}}
- name: "-nan 1 3 in FP16, ascending"
  given: {tiles: {T#1: FP16 pad=snan | 0xfe01 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 | 1 3 0xfe01, M#1: U32 shape=16x4 | 1 2 0}}
- name: snan 2 inf in FP16, descending
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | snan 2 inf}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {U#1: FP16 | inf 2 snan, M#1: U32 shape=16x4 | 2 1 0}}
- name: 2 -inf -snan in FP16, descending
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | 2 -inf 0xfc01}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {U#1: FP16 | 2 -inf 0xfc01, M#1: U32 shape=16x4 | 0 1 2}}
- name: "-nan 1 3 in FP16, descending"
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | 0xfe01 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 | 3 1 0xfe01, M#1: U32 shape=16x4 | 2 1 0}}
