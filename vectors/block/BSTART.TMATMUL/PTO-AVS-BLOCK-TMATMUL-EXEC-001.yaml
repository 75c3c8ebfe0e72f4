id: PTO-AVS-BLOCK-TMATMUL-EXEC-001
summary: "BSTART.TMATMUL: product header"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
cases:
- name: sizes in GPRs
  given: {a0: 2, a1: 3, a2: 1, tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 3 19 | 42 39 | 24 52, M#1: S8 shape=16x8 layout=CUBE_N8 | 35 56 53 58 | 27 5 7 28}}
  run: BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect:
    tiles:
      N#1: S32 shape=16x4 layout=CUBE_M16
       | 618 263 292 706
       | 2523 2547 2499 3528
       | 2244 1604 1636 2848
- name: several cells, committed by the next BSTART
  given:
    tiles:
      U#1: S16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
       | 59 17 34 49 53 31 15
       | 38 13 33 18 27 35 5
       | 48 39 29 20 37 51 52
      M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
       | 37 41 26 44 20 35 32
       | 49 17 42 19 50 23 11
       | 34 43 56 40 24 46 51
       | 9 25 21 36 12 55 33
       | 2 39 5 7 8 3 27
  run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
  expect:
    tiles:
      N#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
       | 8760 11950 10543 11035 6848 11953 11584
       | 6330 8180 7416 7699 4652 8021 7907
       | 11345 11835 12132 11548 9382 12456 11042
