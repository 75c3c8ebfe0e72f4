id: PTO-AVS-BLOCK-TGEMV-CUBE-002
summary: "BSTART.TGEMV: product header"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
cases:
- name: several cells, committed by the next BSTART
  given:
    tiles:
      U#1: S16 shape=16x12 layout=CUBE_M16 | 18 40 15 29 16 23 7 18 40
      M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
       | 26 4 16 17 39 55 9
       | 18 40 3 23 33 47 51
       | 32 27 21 15 50 58 30
       | 45 31 13 7 56 54 12
       | 34 28 38 46 48 8 49
  run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
  expect: {tiles: {N#1: S32 shape=16x10 layout=CUBE_M16 | 6617 5522 2995 3492 9432 10232 5368 6617 5522}}
