id: PTO-AVS-TILE-TNEG-PADDING-001
summary: "TNEG: padding"
instruction: TNEG
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S8 pad=127 | -41 43 49}}
cases:
- name: S8 padded with Zero
  run: BSTART.VEC TNEG, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=0 | 41 -43 -49}}
- name: S8 padded with Max
  run: BSTART.VEC TNEG, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=127 | 41 -43 -49}}
- name: S8 padded with Min
  run: BSTART.VEC TNEG, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=-128 | 41 -43 -49}}
- name: S8 padded with Null
  run: BSTART.VEC TNEG, S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 41 -43 -49}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 1.25 -0.75 -2.5}}
  run: BSTART.VEC TNEG, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0xff7fffff | -1.25 0.75 2.5}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0 | 46 10 26}}
  run: BSTART.VEC TNEG, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0xffffffff | 0xffffffd2 0xfffffff6 0xffffffe6}}
- name: HF32 padded with Min
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2.5 3 1.75}}
  run: BSTART.VEC TNEG, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -2.5 -3 -1.75}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | -6 32 46}}
  run: BSTART.VEC TNEG, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=32767 | 6 -32 -46}}
- name: TF32 padded with Min
  given: {tiles: {T#1: TF32 pad=0 | -3 1.5 -2.5}}
  run: BSTART.VEC TNEG, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 3 -1.5 2.5}}
- name: FP16 padded with Max
  given: {tiles: {T#1: FP16 pad=65504 | 2 0.5 3}}
  run: BSTART.VEC TNEG, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=65504 | -2 -0.5 -3}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0 | 4 17 30}}
  run: BSTART.VEC TNEG, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0xfffffffffffffffc 0xffffffffffffffef 0xffffffffffffffe2}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0 | -58 17 34}}
  run: BSTART.VEC TNEG, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0x7fffffff | 58 -17 -34}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -56 -22 20}}
  run: BSTART.VEC TNEG, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 56 22 -20}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=255 | 40 29 55}}
  run: BSTART.VEC TNEG, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=255 | 216 227 201}}
- name: FP64 padded with Min
  given: {tiles: {T#1: FP64 pad=0 | 1.75 -0.75 1.5}}
  run: BSTART.VEC TNEG, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -1.75 0.75 -1.5}}
- name: E4M3 padded with Max
  given: {tiles: {T#1: E4M3 pad=0 | -1.5 -0.5 3.5}}
  run: BSTART.VEC TNEG, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 pad=448 | 1.5 0.5 -3.5}}
- name: E5M2 padded with Min
  given: {tiles: {T#1: E5M2 pad=0 | 2 -1.75 0.5}}
  run: BSTART.VEC TNEG, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=-57344 | -2 1.75 -0.5}}
- name: U16 padded with Max
  given: {tiles: {T#1: U16 pad=65535 | 27 25 44}}
  run: BSTART.VEC TNEG, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=65535 | 65509 65511 65492}}
- name: BF16 padded with Min
  given: {tiles: {T#1: BF16 pad=0 | -3 -0.75 -2.5}}
  run: BSTART.VEC TNEG, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=0xff7f | 3 0.75 2.5}}
