id: PTO-AVS-TILE-TSQRT-PADDING-001
summary: "TSQRT: padding"
instruction: TSQRT
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
tags: [numeric-profile]
given: {tiles: {T#1: FP32 pad=0x7f7fffff | 3 0.5 1.75}}
cases:
- name: FP32 padded with Zero
  run: BSTART.SFU TSQRT, FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 pad=0 | 0x3fddb3d7 0x3f3504f3 0x3fa953fd}}
- name: FP32 padded with Max
  run: BSTART.SFU TSQRT, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 pad=0x7f7fffff | 0x3fddb3d7 0x3f3504f3 0x3fa953fd}}
- name: FP32 padded with Min
  run: BSTART.SFU TSQRT, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 pad=0xff7fffff | 0x3fddb3d7 0x3f3504f3 0x3fa953fd}}
- name: FP32 padded with Null
  run: BSTART.SFU TSQRT, FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0x3fddb3d7 0x3f3504f3 0x3fa953fd}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=448 | 3.5 1.25 0.75}}
  run: BSTART.SFU TSQRT, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 | 1.875 1.125 0.875}}
- name: FP64 padded with Max
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 2 2.5 1.5}}
  run: BSTART.SFU TSQRT, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 pad=0x7fefffffffffffff | 0x3ff6a09e667f3bcd 0x3ff94c583ada5b53 0x3ff3988e1409212e}}
- name: E5M2 padded with Min
  given: {tiles: {T#1: E5M2 pad=57344 | 1.5 0.5 3}}
  run: BSTART.SFU TSQRT, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 pad=-57344 | 1.25 0.75 1.75}}
- name: FP16 padded with Max
  given: {tiles: {T#1: FP16 pad=0 | 3 0.5 1.25}}
  run: BSTART.SFU TSQRT, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 pad=65504 | 1.732 0.707 1.118}}
- name: TF32 padded with Min
  given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 1.25 3.5 3}}
  run: BSTART.SFU TSQRT, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 pad=0xff7fe000 | 1.118 1.871 1.732}}
- name: HF32 padded with Max
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 0.75 3 2.5}}
  run: BSTART.SFU TSQRT, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 pad=0x7f7ff000 | 0.866 1.732 1.581}}
- name: BF16 padded with Min
  given: {tiles: {T#1: BF16 pad=0 | 1.75 2 2.5}}
  run: BSTART.SFU TSQRT, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f | 1.32 1.414 0x3fca}}
