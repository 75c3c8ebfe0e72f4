id: PTO-AVS-TILE-TSHL-PADDING-001
summary: "TSHL: padding"
instruction: TSHL
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U32 pad=0xffffffff | 59 19 47, U#1: U32 pad=0xffffffff | 7 48 2}}
expect: {tiles: {M#1: U32 pad=0 | 7552 1245184 188}}
cases:
- name: U32 padded with Zero
  run: BSTART.VEC TSHL, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U32 padded with Max
  run: BSTART.VEC TSHL, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 pad=0xffffffff | 7552 1245184 188}}
- name: U32 padded with Min
  run: BSTART.VEC TSHL, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: U32 padded with Null
  run: BSTART.VEC TSHL, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 7552 1245184 188}}
- name: S32 padded with Min
  given: {tiles: {T#1: S32 pad=0x7fffffff | 17 -32 -11, U#1: S32 pad=0x7fffffff | -31 -57 -58}}
  run: BSTART.VEC TSHL, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 pad=0x80000000 | 34 -4096 -704}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 15 55 51, U#1: U64 pad=0 | 45 40 47}}
  run: BSTART.VEC TSHL, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 0x0001e00000000000 0x0000370000000000 0x0019800000000000}}
- name: U8 padded with Min
  given: {tiles: {T#1: U8 pad=255 | 52 41 45, U#1: U8 pad=0 | 30 55 18}}
  run: BSTART.VEC TSHL, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 0 128 180}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | -40 -45 20, U#1: S8 pad=127 | -52 -45 -15}}
  run: BSTART.VEC TSHL, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 pad=127 | -128 -104 40}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 34 40 2, U#1: U16 pad=65535 | 29 10 34}}
  run: BSTART.VEC TSHL, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 16384 40960 8}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -44 16 5, U#1: S64 pad=0x7fffffffffffffff | -44 -48 57}}
  run: BSTART.VEC TSHL, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 0xfffffffffd400000 1048576 0x0a00000000000000}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | -52 5 -47, U#1: S16 pad=32767 | 57 -34 55}}
  run: BSTART.VEC TSHL, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=-32768 | -26624 16384 -6016}}
