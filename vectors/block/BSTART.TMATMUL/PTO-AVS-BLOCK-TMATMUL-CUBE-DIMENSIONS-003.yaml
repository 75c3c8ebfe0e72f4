id: PTO-AVS-BLOCK-TMATMUL-CUBE-DIMENSIONS-003
summary: "BSTART.TMATMUL: product header, product sizes, TMATMUL result capacity"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: sizes in GPRs
    given: {a0: 2, a1: 3, a2: 1, tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 42 47 | 28 16 | 15 43, M#1: S8 shape=16x8 layout=CUBE_N8 | 8 24 58 35 | 20 50 5 6}}
    run: BSTART.TMATMUL S16; B.DATR S8, Zero; B.FPATR; B.DIM a2, 1, ->LB2; B.DIM a0, 1, ->LB0; B.DIM a1, 1, ->LB1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: S32 shape=16x4 layout=CUBE_M16
         | 1276 3358 2671 1752
         | 544 1472 1704 1076
         | 980 2510 1085 783
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 45 24 28 13 17 35 54
         | 53 58 55 29 5 20 4
         | 16 46 15 18 7 40 3
        M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 47 16 9 44 30 51 24
         | 2 38 12 18 49 36 22
         | 33 58 13 5 29 3 56
         | 52 32 28 11 50 6 26
         | 37 53 31 14 23 4 59
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        N#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 8878 10563 4168 5934 10580 7397 9689
         | 11828 12837 5396 5895 12825 6821 11721
         | 7340 6975 3504 4303 8341 5125 6235
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: a K of zero
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 16, M#1: U8 shape=16x8 layout=CUBE_N8 | 14}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: TMATMUL, larger than needed
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 48, M#1: U8 shape=16x8 layout=CUBE_N8 | 14 58 22}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 672 2784 1056}}
