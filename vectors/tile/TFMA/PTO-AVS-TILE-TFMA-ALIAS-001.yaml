id: PTO-AVS-TILE-TFMA-ALIAS-001
summary: "TFMA: aliases"
instruction: TFMA
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
given: {tiles: {T#1: S16 | 34 30 37 | -41 -10 -5, U#1: S16 | -23 -30 -29 | 31 20 6, M#1: S16 | -50 -32 55 | -27 -35 56}}
cases:
- name: every operand in one hand
  given: {tiles: {T#2: S16 | -23 -30 -29 | 31 20 6, T#3: S16 | -50 -32 55 | -27 -35 56, U#1: none, M#1: none}}
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111; B.IOT T#3, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#4: S16 | -832 -932 -1018 | -1298 -235 26}}
- name: its own result
  breaks: source-allocated
  given: {tiles: {T#1: none}}
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
- name: the sources are tiles (0, 0, 0)
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 1190 930 1406 | 1640 90 20}}
- name: the sources are tiles (0, 0, 2)
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 1106 868 1424 | 1654 65 81}}
- name: the sources are tiles (0, 1, 0)
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -748 -870 -1036 | -1312 -210 -35}}
- name: the sources are tiles (0, 1, 1)
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -805 -930 -1102 | -1240 -180 -24}}
