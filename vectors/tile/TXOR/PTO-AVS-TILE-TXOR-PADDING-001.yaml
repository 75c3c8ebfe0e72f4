id: PTO-AVS-TILE-TXOR-PADDING-001
summary: "TXOR: padding"
instruction: TXOR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: S32 pad=0x7fffffff | 10 -15 -21, U#1: S32 pad=0x7fffffff | 59 4 -32}}
cases:
- name: S32 padded with Zero
  run: BSTART.VEC TXOR, S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0 | 49 -11 11}}
- name: S32 padded with Max
  run: BSTART.VEC TXOR, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | 49 -11 11}}
- name: S32 padded with Min
  run: BSTART.VEC TXOR, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x80000000 | 49 -11 11}}
- name: S32 padded with Null
  run: BSTART.VEC TXOR, S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 49 -11 11}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -40 -50 -3, U#1: S64 pad=0x7fffffffffffffff | 49 50 15}}
  run: BSTART.VEC TXOR, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -23 -4 -14}}
- name: S16 padded with Max
  given: {tiles: {T#1: S16 pad=32767 | 50 -43 51, U#1: S16 pad=32767 | -59 -8 55}}
  run: BSTART.VEC TXOR, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=32767 | -9 45 4}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0 | 41 6 24, U#1: U32 pad=0 | 33 20 40}}
  run: BSTART.VEC TXOR, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 8 18 48}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=0 | 48 59 3, U#1: U8 pad=255 | 31 28 11}}
  run: BSTART.VEC TXOR, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 47 39 8}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=65535 | 56 23 34, U#1: U16 pad=0 | 4 21 38}}
  run: BSTART.VEC TXOR, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 60 2 4}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0 | 4 54 45, U#1: U64 pad=0 | 2 18 23}}
  run: BSTART.VEC TXOR, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 6 36 58}}
- name: S8 padded with Min
  given: {tiles: {T#1: S8 pad=0 | -58 -13 -21, U#1: S8 pad=127 | 4 16 -47}}
  run: BSTART.VEC TXOR, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=-128 | -62 -29 58}}
