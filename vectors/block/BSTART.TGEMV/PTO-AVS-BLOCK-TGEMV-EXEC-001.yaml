id: PTO-AVS-BLOCK-TGEMV-EXEC-001
summary: "BSTART.TGEMV: product header"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
cases:
- name: sizes in GPRs
  given: {a1: 3, a2: 1, tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 14 57, M#1: S8 shape=16x8 layout=CUBE_N8 | 22 19 4 38 | 24 32 31 45}}
  run: BSTART.TGEMV S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1676 2090 1823 3097}}
- name: several cells, committed by the next BSTART
  given:
    tiles:
      U#1: S16 shape=16x12 layout=CUBE_M16 | 20 8 29 32 6 53 9 20 8
      M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
       | 30 2 55 5 38 31 24
       | 49 57 13 7 50 51 10
       | 33 52 35 44 28 18 25
       | 8 21 20 46 26 14 36
       | 19 56 43 12 32 39 17
  run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
  expect: {tiles: {N#1: S32 shape=16x10 layout=CUBE_M16 | 5074 4839 7009 4552 6228 4806 4689 5074 4839}}
