id: PTO-AVS-TILE-TRELU-PADDING-001
summary: "TRELU: padding"
instruction: TRELU
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S16 pad=0 | 54 -59 52}}
cases:
- name: S16 padded with Zero
  run: BSTART.VEC TRELU, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | 54 0 52}}
- name: S16 padded with Max
  run: BSTART.VEC TRELU, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=32767 | 54 0 52}}
- name: S16 padded with Min
  run: BSTART.VEC TRELU, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=-32768 | 54 0 52}}
- name: S16 padded with Null
  run: BSTART.VEC TRELU, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 54 0 52}}
- name: E4M3 padded with Min
  given: {tiles: {T#1: E4M3 pad=0 | 0.5 -2 1.25}}
  run: BSTART.VEC TRELU, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 pad=-448 | 0.5 0 1.25}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -33 -57 -40}}
  run: BSTART.VEC TRELU, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 0 0 0}}
- name: FP16 padded with Min
  given: {tiles: {T#1: FP16 pad=0 | -1.5 2.5 3.5}}
  run: BSTART.VEC TRELU, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=-65504 | 0 2.5 3.5}}
- name: BF16 padded with Max
  given: {tiles: {T#1: BF16 pad=0 | 2.5 -3 -0.75}}
  run: BSTART.VEC TRELU, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=3.39e38 | 2.5 0 0}}
- name: S8 padded with Min
  given: {tiles: {T#1: S8 pad=127 | -16 -51 33}}
  run: BSTART.VEC TRELU, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=-128 | 0 0 33}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0 | 41 28 4}}
  run: BSTART.VEC TRELU, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0xffffffff | 41 28 4}}
- name: HF32 padded with Min
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -1.5 2.5 -0.75}}
  run: BSTART.VEC TRELU, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 0 2.5 0}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 35 46 14}}
  run: BSTART.VEC TRELU, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 35 46 14}}
- name: S32 padded with Min
  given: {tiles: {T#1: S32 pad=0x7fffffff | -38 15 -42}}
  run: BSTART.VEC TRELU, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0x80000000 | 0 15 0}}
- name: TF32 padded with Max
  given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 1.5 0.5 -2.5}}
  run: BSTART.VEC TRELU, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 1.5 0.5 0}}
- name: FP32 padded with Min
  given: {tiles: {T#1: FP32 pad=0x7f7fffff | 3.5 0.75 -1.25}}
  run: BSTART.VEC TRELU, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0xff7fffff | 3.5 0.75 0}}
- name: E5M2 padded with Max
  given: {tiles: {T#1: E5M2 pad=0 | -3 0.5 1.5}}
  run: BSTART.VEC TRELU, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=57344 | 0 0.5 1.5}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=255 | 12 55 30}}
  run: BSTART.VEC TRELU, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 12 55 30}}
- name: FP64 padded with Max
  given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 0.5 1.5 -1.75}}
  run: BSTART.VEC TRELU, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | 0.5 1.5 0}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 6 20 15}}
  run: BSTART.VEC TRELU, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 6 20 15}}
