id: PTO-AVS-TILE-TABS-PADDING-001
summary: "TABS: padding"
instruction: TABS
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S16 pad=32767 | -20 -7 51}}
cases:
- name: S16 padded with Zero
  run: BSTART.VEC TABS, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | 20 7 51}}
- name: S16 padded with Max
  run: BSTART.VEC TABS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=32767 | 20 7 51}}
- name: S16 padded with Min
  run: BSTART.VEC TABS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=-32768 | 20 7 51}}
- name: S16 padded with Null
  run: BSTART.VEC TABS, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 20 7 51}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0 | -27 -42 28}}
  run: BSTART.VEC TABS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0x7fffffff | 27 42 28}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0xffffffff | 5 11 7}}
  run: BSTART.VEC TABS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0 | 5 11 7}}
- name: FP64 padded with Max
  given: {tiles: {T#1: FP64 pad=0 | -0.75 0.5 3.5}}
  run: BSTART.VEC TABS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | 0.75 0.5 3.5}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 57 37 56}}
  run: BSTART.VEC TABS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 57 37 56}}
- name: E5M2 padded with Max
  given: {tiles: {T#1: E5M2 pad=57344 | -3.5 1.25 -0.5}}
  run: BSTART.VEC TABS, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=57344 | 3.5 1.25 0.5}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 26 20 22}}
  run: BSTART.VEC TABS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 26 20 22}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | 4 -8 -7}}
  run: BSTART.VEC TABS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=127 | 4 8 7}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 21 14 -18}}
  run: BSTART.VEC TABS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 21 14 18}}
- name: FP32 padded with Max
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 1.25 -1.75 0.75}}
  run: BSTART.VEC TABS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 1.25 1.75 0.75}}
- name: TF32 padded with Min
  given: {tiles: {T#1: TF32 pad=0 | 1.75 2 -3}}
  run: BSTART.VEC TABS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 1.75 2 3}}
- name: HF32 padded with Max
  given: {tiles: {T#1: HF32 pad=0 | 2.5 -1.75 3}}
  run: BSTART.VEC TABS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | 2.5 1.75 3}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=0 | 55 4 12}}
  run: BSTART.VEC TABS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 55 4 12}}
- name: E4M3 padded with Max
  given: {tiles: {T#1: E4M3 pad=448 | -2.5 -3 0.75}}
  run: BSTART.VEC TABS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 pad=448 | 2.5 3 0.75}}
- name: FP16 padded with Min
  given: {tiles: {T#1: FP16 pad=65504 | 3 3.5 -2.5}}
  run: BSTART.VEC TABS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=-65504 | 3 3.5 2.5}}
- name: BF16 padded with Max
  given: {tiles: {T#1: BF16 pad=3.39e38 | 2.5 1.75 -0.5}}
  run: BSTART.VEC TABS, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=3.39e38 | 2.5 1.75 0.5}}
