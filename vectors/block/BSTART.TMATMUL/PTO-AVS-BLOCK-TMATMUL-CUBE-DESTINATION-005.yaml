id: PTO-AVS-BLOCK-TMATMUL-CUBE-DESTINATION-005
summary: "BSTART.TMATMUL: product header, product sizes, TMATMUL selector"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1: S16 shape=16x12 layout=CUBE_M16 valid=3x9 repeat
         | 11 19 17 6 31 37 46
         | 40 39 35 8 55 50 16
         | 38 32 44 2 52 18 42
        M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 16 42 30 45 44 31 3
         | 37 26 32 47 19 56 53
         | 18 29 8 11 14 23 5
         | 28 6 21 13 41 57 52
         | 2 10 25 55 46 7 24
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        N#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 4439 4978 5044 7553 6190 7414 5773
         | 6251 8217 7422 11096 10512 10659 7324
         | 6166 7378 6718 10202 8804 10068 7516
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: 16 rows in M16
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 59 | 39 | 8 | 55 | 6, M#1: U8 shape=16x8 layout=CUBE_N8 | 5}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 295 | 195 | 40 | 275 | 30}}
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TMATMUL, the result in hand T
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 39, M#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 21 22}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 819 858}}
  - name: TMATMUL, the result in hand M
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 39, U#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 21 22}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 819 858}}
