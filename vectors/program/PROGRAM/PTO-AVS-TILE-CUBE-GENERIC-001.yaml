id: PTO-AVS-TILE-CUBE-GENERIC-001
summary: "PROGRAM: cube sources"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A tile in a CUBE layout is no source for the VEC or the SFU
breaks: source-indexable
run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: TABS of CUBE_M16
  given: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 54 -57 59 | 27 26 35}}
- name: TABS of CUBE_M32
  given: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 | 54 -57 59 | 27 26 35}}
- name: TABS of CUBE_N8
  given: {tiles: {T#1: S16 shape=8x8 layout=CUBE_N8 | 54 -57 59 | 27 26 35}}
- name: TROWSUM of CUBE_M16
  given: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 56 52 53 | -20 43 21}}
  run: &run1 BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TROWSUM of CUBE_M32
  given: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 | 56 52 53 | -20 43 21}}
  run: *run1
- name: TROWSUM of CUBE_N8
  given: {tiles: {T#1: S16 shape=8x8 layout=CUBE_N8 | 56 52 53 | -20 43 21}}
  run: *run1
- name: TCVT of CUBE_M16
  given: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 18 51 35 | -10 -50 -13}}
  run: &run2 BSTART.VEC TCVT, S16; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: TCVT of CUBE_M32
  given: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 | 18 51 35 | -10 -50 -13}}
  run: *run2
- name: TCVT of CUBE_N8
  given: {tiles: {T#1: S16 shape=8x8 layout=CUBE_N8 | 18 51 35 | -10 -50 -13}}
  run: *run2
- name: TTRANS of CUBE_M16
  given: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 27 33 -24 | 25 51 -6}}
  run: &run3 BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TTRANS of CUBE_M32
  given: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 | 27 33 -24 | 25 51 -6}}
  run: *run3
- name: TTRANS of CUBE_N8
  given: {tiles: {T#1: S16 shape=8x8 layout=CUBE_N8 | 27 33 -24 | 25 51 -6}}
  run: *run3
