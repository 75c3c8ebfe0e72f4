id: PTO-AVS-TILE-TSHR-PADDING-001
summary: "TSHR: padding"
instruction: TSHR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S8 pad=0 | 48 51 59, U#1: S8 pad=127 | 9 15 22}}
cases:
- name: S8 padded with Zero
  run: BSTART.VEC TSHR, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=0 | 24 0 0}}
- name: S8 padded with Max
  run: BSTART.VEC TSHR, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | 24 0 0}}
- name: S8 padded with Min
  run: BSTART.VEC TSHR, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=-128 | 24 0 0}}
- name: S8 padded with Null
  run: BSTART.VEC TSHR, S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | 24 0 0}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=255 | 23 53 9, U#1: U8 pad=0 | 34 49 53}}
  run: BSTART.VEC TSHR, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 5 26 0}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 4 26 9, U#1: U16 pad=0 | 18 45 31}}
  run: BSTART.VEC TSHR, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 1 0 0}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 7 58 -30, U#1: S64 pad=0 | -34 -14 38}}
  run: BSTART.VEC TSHR, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 0 0 -1}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 3 48 28, U#1: U32 pad=0 | 21 6 56}}
  run: BSTART.VEC TSHR, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 0 0 0}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | 47 -35 -2, U#1: S32 pad=0 | -32 50 3}}
  run: BSTART.VEC TSHR, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 47 -1 -1}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | -29 49 56, U#1: S16 pad=0 | -41 -17 -34}}
  run: BSTART.VEC TSHR, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | -1 0 0}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 42 8 4, U#1: U64 pad=0xffffffffffffffff | 55 31 41}}
  run: BSTART.VEC TSHR, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 0 0 0}}
