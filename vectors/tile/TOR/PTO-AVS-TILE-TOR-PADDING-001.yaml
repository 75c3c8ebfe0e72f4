id: PTO-AVS-TILE-TOR-PADDING-001
summary: "TOR: padding"
instruction: TOR
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U8 pad=255 | 24 35 29, U#1: U8 pad=0 | 14 11 48}}
expect: {tiles: {M#1: U8 pad=0 | 30 43 61}}
cases:
- name: U8 padded with Zero
  run: BSTART.VEC TOR, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 padded with Max
  run: BSTART.VEC TOR, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=255 | 30 43 61}}
- name: U8 padded with Min
  run: BSTART.VEC TOR, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U8 padded with Null
  run: BSTART.VEC TOR, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 30 43 61}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 pad=0xffffffff | 22 30 33, U#1: U32 pad=0 | 8 52 19}}
  run: BSTART.VEC TOR, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0 | 30 62 51}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0 | 9 -40 37, U#1: S64 pad=0x7fffffffffffffff | -28 -47 -45}}
  run: BSTART.VEC TOR, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | -19 -39 -9}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=65535 | 19 59 29, U#1: U16 pad=65535 | 3 40 43}}
  run: BSTART.VEC TOR, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 19 59 63}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | 4 -54 -38, U#1: S8 pad=0 | -6 -17 54}}
  run: BSTART.VEC TOR, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | -2 -17 -2}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 38 26 53, U#1: U64 pad=0 | 42 13 25}}
  run: BSTART.VEC TOR, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0 | 46 31 61}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0x7fffffff | -23 21 53, U#1: S32 pad=0x7fffffff | -42 -33 -47}}
  run: BSTART.VEC TOR, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x7fffffff | -1 -33 -11}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=0 | 35 -45 47, U#1: S16 pad=32767 | -43 -3 -34}}
  run: BSTART.VEC TOR, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | -9 -1 -1}}
