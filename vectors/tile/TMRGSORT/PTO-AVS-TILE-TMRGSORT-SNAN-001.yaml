id: PTO-AVS-TILE-TMRGSORT-SNAN-001
summary: "TMRGSORT: nans"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding
given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 2 snan, U#1: FP32 pad=snan | inf}}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: snan 2 inf in FP32, ascending
  expect: {flags: invalid inexact, tiles: {M#1: FP32 | 2 inf snan}}
- name: 2 -inf -snan in FP32, ascending
  given: {tiles: {T#1: FP32 pad=snan | -inf 2, U#1: FP32 pad=snan | 0xff800001}}
  expect: {flags: invalid inexact, tiles: {M#1: FP32 | -inf 2 0xff800001}}
- name: "-nan 1 3 in FP32, ascending"
  given: {tiles: {T#1: FP32 pad=snan | 1 0xffc00001, U#1: FP32 pad=snan | 3}}
  expect: {tiles: {M#1: FP32 | 1 3 0xffc00001}}
- name: snan 2 inf in FP32, descending
  given: {a0: 1}
  expect: {flags: invalid inexact, tiles: {M#1: FP32 | inf 2 snan}}
- name: 2 -inf -snan in FP32, descending
  given: {a0: 1, tiles: {T#1: FP32 pad=snan | 2 -inf, U#1: FP32 pad=snan | 0xff800001}}
  expect: {flags: invalid inexact, tiles: {M#1: FP32 | 2 -inf 0xff800001}}
- name: "-nan 1 3 in FP32, descending"
  given: {a0: 1, tiles: {T#1: FP32 pad=snan | 1 0xffc00001, U#1: FP32 pad=snan | 3}}
  expect: {tiles: {M#1: FP32 | 3 1 0xffc00001}}
- name: snan 2 inf in FP16, ascending
  given: {tiles: {T#1: FP16 pad=snan | 2 snan, U#1: FP16 pad=snan | inf}}
  run: &run1 BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: invalid inexact, tiles: {M#1: FP16 | 2 inf snan}}
- name: 2 -inf -snan in FP16, ascending
  given: {tiles: {T#1: FP16 pad=snan | -inf 2, U#1: FP16 pad=snan | 0xfc01}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {M#1: FP16 | -inf 2 0xfc01}}
- name: "-nan 1 3 in FP16, ascending"
  given: {tiles: {T#1: FP16 pad=snan | 1 0xfe01, U#1: FP16 pad=snan | 3}}
  run: *run1
  expect: {tiles: {M#1: FP16 | 1 3 0xfe01}}
- name: snan 2 inf in FP16, descending
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | 2 snan, U#1: FP16 pad=snan | inf}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {M#1: FP16 | inf 2 snan}}
- name: 2 -inf -snan in FP16, descending
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | 2 -inf, U#1: FP16 pad=snan | 0xfc01}}
  run: *run1
  expect: {flags: invalid inexact, tiles: {M#1: FP16 | 2 -inf 0xfc01}}
- name: "-nan 1 3 in FP16, descending"
  given: {a0: 1, tiles: {T#1: FP16 pad=snan | 1 0xfe01, U#1: FP16 pad=snan | 3}}
  run: *run1
  expect: {tiles: {M#1: FP16 | 3 1 0xfe01}}
