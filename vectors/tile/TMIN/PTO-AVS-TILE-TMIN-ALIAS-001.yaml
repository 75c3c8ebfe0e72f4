id: PTO-AVS-TILE-TMIN-ALIAS-001
summary: "TMIN: aliases"
instruction: TMIN
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | -3 -28 34 | 23 41 -29, T#2: S16 | -29 -36 12 | -5 -27 -18}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#3: S16 | -29 -36 12 | -5 -27 -29}}
- name: its own result
  breaks: source-allocated
  given: {tiles: {U#1: S16 | -29 -36 12 | -5 -27 -18}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
- name: the sources are tiles (0, 0)
  given: {tiles: {T#1: S16 | -3 -28 34 | 23 41 -29, U#1: S16 | -29 -36 12 | -5 -27 -18}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -3 -28 34 | 23 41 -29}}
