id: PTO-AVS-TILE-TESTTILEHANDLERCLOSURE-BOUNDARY-001
summary: "PROGRAM: operations"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each tile operation runs on a small tile
cases:
- name: VEC TCMP
  given: {tiles: {T#1: S16 | -42 56 -17 | 33 -52 4, U#1: S16 | 38 46 3 | -22 45 -25}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 1 0 | 1 0 1}}
- name: SFU TREM
  given: {tiles: {T#1: S16 | 29 -23 18 | 19 22 16, U#1: S16 | 55 22 39 | 29 -34 -4}}
  run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 29 21 18 | 19 -12 0}}
- name: SFU TCOLEXPANDDIV
  given: {tiles: {T#1: S16 | 12 38 -2 | 44 16 25, U#1: S16 | 5 53 -17}}
  run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 2 0 0 | 8 0 -1}}
- name: TLSU TMOV
  given: {tiles: {T#1: S16 | -33 20 55 | -41 34 -42}}
  run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -33 20 55 | -41 34 -42}}
- name: SFU TCONCAT
  given: {tiles: {T#1: S16 | 25 27 | -41 17, U#1: S16 | 35 | -37}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 25 27 35 | -41 17 -37}}
- name: TLSU TSTORE
  given: {a0: 0x42a, a1: 8, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -14 -4 -16 | -38 -33 28}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x42a: f2fffcfff0ffa5a5 daffdfff1c00}}
