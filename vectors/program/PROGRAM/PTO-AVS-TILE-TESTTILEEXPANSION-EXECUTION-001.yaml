id: PTO-AVS-TILE-TESTTILEEXPANSION-EXECUTION-001
summary: "PROGRAM: operations"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each tile operation runs on a small tile
cases:
- name: SFU TROWEXPAND
  given: {tiles: {T#1: S16 | -18 | 15}}
  run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -18 -18 -18 | 15 15 15}}
- name: SFU TROWEXPANDSUB
  given: {tiles: {T#1: S16 | 17 30 -47 | 50 -29 42, U#1: S16 | -2 | -34}}
  run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 19 32 -45 | 84 5 76}}
- name: SFU TROWEXPANDMAX
  given: {tiles: {T#1: S16 | -5 25 46 | -16 19 48, U#1: S16 | -21 | 42}}
  run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -5 25 46 | 42 42 48}}
- name: SFU TCOLEXPAND
  given: {tiles: {T#1: S16 | -15 -41 -42}}
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -15 -41 -42 | -15 -41 -42}}
- name: SFU TCOLEXPANDSUB
  given: {tiles: {T#1: S16 | -32 20 13 | 10 33 2, U#1: S16 | -40 50 -22}}
  run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 8 -30 35 | 50 -17 24}}
- name: SFU TCOLEXPANDMAX
  given: {tiles: {T#1: S16 | -27 24 48 | 49 31 -35, U#1: S16 | -44 -56 -33}}
  run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -27 24 48 | 49 31 -33}}
