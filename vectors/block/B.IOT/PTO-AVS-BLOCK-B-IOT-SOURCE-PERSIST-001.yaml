id: PTO-AVS-BLOCK-B-IOT-SOURCE-PERSIST-001
summary: "B.IOT: lasting sources"
instruction: B.IOT
origin: avs fill, with the model's results
rule: "`last` ends the list of bindings, not the life of a source"
cases:
- name: TNOT
  given: {tiles: {T#1: S16 | -6 -51 -41 | -28 -48 3}}
  run: |
    BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 5 50 40 | 27 47 -4, N#1: S16 | 5 50 40 | 27 47 -4}}
- name: TSUB
  given: {tiles: {T#1: S16 | 30 -52 -41 | -8 57 -39, U#1: S16 | -53 17 -58 | 11 -38 -26}}
  run: |
    BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 83 -69 17 | -19 95 -13, N#1: S16 | 83 -69 17 | -19 95 -13}}
- name: TSTORE
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 56 11 -38 | 35 3 -52}}
  run: |
    BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {memory: {0x426: 38000b00daffa5a5 23000300ccff}, tiles: {U#1: S16 | -57 -12 37 | -36 -4 51}}
