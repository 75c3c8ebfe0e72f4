id: PTO-AVS-TILE-TEXP-PADDING-001
summary: "TEXP: padding"
instruction: TEXP
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
tags: [numeric-profile]
given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -2.5 -1.75 0.5}}
cases:
- name: TF32 padded with Zero
  run: BSTART.SFU TEXP, TF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 pad=0 ulps=1 | 0.0821 0.1738 1.648}}
- name: TF32 padded with Max
  run: BSTART.SFU TEXP, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 pad=0x7f7fe000 ulps=1 | 0.0821 0.1738 1.648}}
- name: TF32 padded with Min
  run: BSTART.SFU TEXP, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 pad=0xff7fe000 ulps=1 | 0.0821 0.1738 1.648}}
- name: TF32 padded with Null
  run: BSTART.SFU TEXP, TF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 ulps=1 | 0.0821 0.1738 1.648}}
- name: E5M2 padded with Max
  given: {tiles: {T#1: E5M2 pad=0 | 1.25 2.5 -1.5}}
  run: BSTART.SFU TEXP, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 ulps=1 | 3.5 12 0.21875}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=0 | 3.5 1.5 -1.75}}
  run: BSTART.SFU TEXP, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 ulps=1 | 32 4.5 0x23}}
- name: FP16 padded with Max
  given: {tiles: {T#1: FP16 pad=65504 | 1.25 0.5 1.5}}
  run: BSTART.SFU TEXP, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 pad=65504 ulps=1 | 3.49 1.648 4.48}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 1.5 -1.75 0.5}}
  run: BSTART.SFU TEXP, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 pad=0xff7fffff ulps=1 | 0x408f69ff 0x3e31f1cc 0x3fd3094c}}
- name: FP64 padded with Max
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 0.5 0.75 -2}}
  run: BSTART.SFU TEXP, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 pad=0x7fefffffffffffff ulps=1 | 0x3ffa61298e1e069c 0x4000ef9db467dcf8 0x3fc152aaa3bf81cc}}
- name: BF16 padded with Min
  given: {tiles: {T#1: BF16 pad=3.39e38 | 2.5 3.5 1.75}}
  run: BSTART.SFU TEXP, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f ulps=1 | 12.1875 33 5.75}}
- name: HF32 padded with Max
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2 -2.5 -3}}
  run: BSTART.SFU TEXP, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 pad=0x7f7ff000 ulps=1 | 7.389 0.0821 0.04979}}
