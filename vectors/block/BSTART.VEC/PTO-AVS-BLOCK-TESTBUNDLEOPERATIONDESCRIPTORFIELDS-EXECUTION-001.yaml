id: PTO-AVS-BLOCK-TESTBUNDLEOPERATIONDESCRIPTORFIELDS-EXECUTION-001
summary: "BSTART.VEC: operations"
instruction: BSTART.VEC
origin: avs fill, with the model's results
rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
cases:
- name: TADD
  given: {tiles: {T#1: S16 | 40 50 -44 | 56 34 -20, U#1: S16 | -20 17 29 | 31 -56 -44}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 20 67 -15 | 87 -22 -64}}
- name: TSHL
  given: {tiles: {T#1: S16 | 15 46 51 | -47 55 -50, U#1: S16 | -12 -44 26 | 9 46 -42}}
  run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 240 736 -13312 | -24064 -16384 -3200}}
- name: TSEL
  given: {tiles: {T#1: PRED shape=16x4 | 0 0 0 | 1 1 1, U#1: S16 | -56 -51 33 | -44 -12 37, M#1: S16 | 49 25 -54 | 40 -7 58}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 49 25 -54 | -44 -12 37}}
- name: TSHLS
  given: {a0: 0x7eef106debdbfff5, tiles: {T#1: S16 | -44 24 2 | -22 -53 58}}
  run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -1408 768 64 | -704 -1696 1856}}
