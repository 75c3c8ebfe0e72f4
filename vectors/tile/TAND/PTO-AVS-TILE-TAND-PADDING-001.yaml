id: PTO-AVS-TILE-TAND-PADDING-001
summary: "TAND: padding"
instruction: TAND
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U16 pad=65535 | 12 15 16, U#1: U16 pad=65535 | 52 41 4}}
expect: {tiles: {M#1: U16 pad=0 | 4 9 0}}
cases:
- name: U16 padded with Zero
  run: BSTART.VEC TAND, U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 padded with Max
  run: BSTART.VEC TAND, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=65535 | 4 9 0}}
- name: U16 padded with Min
  run: BSTART.VEC TAND, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U16 padded with Null
  run: BSTART.VEC TAND, U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 4 9 0}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -25 -51 59, U#1: S32 pad=0 | 53 -43 32}}
  run: BSTART.VEC TAND, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 37 -59 32}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0xffffffff | 36 5 50, U#1: U32 pad=0xffffffff | 35 12 44}}
  run: BSTART.VEC TAND, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 32 4 32}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0 | 15 11 9, U#1: U64 pad=0xffffffffffffffff | 33 49 38}}
  run: BSTART.VEC TAND, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 1 1 0}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=255 | 38 45 27, U#1: U8 pad=255 | 2 49 10}}
  run: BSTART.VEC TAND, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 2 33 10}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=127 | 45 18 54, U#1: S8 pad=127 | -55 57 2}}
  run: BSTART.VEC TAND, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | 9 16 2}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -49 2 40, U#1: S64 pad=0x7fffffffffffffff | 5 41 59}}
  run: BSTART.VEC TAND, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 5 0 40}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | 56 4 -46, U#1: S16 pad=32767 | 54 -52 -12}}
  run: BSTART.VEC TAND, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | 48 4 -48}}
