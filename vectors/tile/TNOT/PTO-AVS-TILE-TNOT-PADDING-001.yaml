id: PTO-AVS-TILE-TNOT-PADDING-001
summary: "TNOT: padding"
instruction: TNOT
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: U8 pad=255 | 47 9 54}}
expect: {tiles: {U#1: U8 pad=0 | 208 246 201}}
cases:
- name: U8 padded with Zero
  run: BSTART.VEC TNOT, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 padded with Max
  run: BSTART.VEC TNOT, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=255 | 208 246 201}}
- name: U8 padded with Min
  run: BSTART.VEC TNOT, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8 padded with Null
  run: BSTART.VEC TNOT, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 208 246 201}}
- name: U32 padded with Max
  given: {tiles: {T#1: U32 pad=0xffffffff | 30 39 19}}
  run: BSTART.VEC TNOT, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0xffffffff | 0xffffffe1 0xffffffd8 0xffffffec}}
- name: U64 padded with Min
  given: {tiles: {T#1: U64 pad=0 | 59 4 9}}
  run: BSTART.VEC TNOT, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0xffffffffffffffc4 0xfffffffffffffffb 0xfffffffffffffff6}}
- name: S64 padded with Max
  given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 45 -24 -37}}
  run: BSTART.VEC TNOT, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -46 23 36}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=32767 | 7 -25 -31}}
  run: BSTART.VEC TNOT, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=-32768 | -8 24 30}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=0 | 55 -15 -38}}
  run: BSTART.VEC TNOT, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=127 | -56 14 37}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 pad=0 | 25 20 50}}
  run: BSTART.VEC TNOT, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 65510 65515 65485}}
- name: S32 padded with Max
  given: {tiles: {T#1: S32 pad=0 | -49 -37 -9}}
  run: BSTART.VEC TNOT, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0x7fffffff | 48 36 8}}
