id: PTO-AVS-TILE-TMUL-ALIAS-001
summary: "TMUL: aliases"
instruction: TMUL
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | 41 -11 23 | 15 -13 -47, T#2: S16 | -16 14 19 | 48 35 50}}
  run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#3: S16 | -656 -154 437 | 720 -455 -2350}}
- name: its own result
  breaks: source-allocated
  given: {tiles: {U#1: S16 | -16 14 19 | 48 35 50}}
  run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
- name: the sources are tiles (0, 0)
  given: {tiles: {T#1: S16 | 41 -11 23 | 15 -13 -47, U#1: S16 | -16 14 19 | 48 35 50}}
  run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1681 121 529 | 225 169 2209}}
