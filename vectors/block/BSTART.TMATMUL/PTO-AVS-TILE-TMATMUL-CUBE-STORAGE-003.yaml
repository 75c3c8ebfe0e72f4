id: PTO-AVS-TILE-TMATMUL-CUBE-STORAGE-003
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
         | 31 37 3 26 15 25 20
         | 19 8 29 57 39 22 27
         | 30 35 21 24 52 2 58
        M#1: S16 shape=16x16 layout=CUBE_N8 valid=9x9 repeat
         | 5 28 11 36 10 47 51
         | 40 53 18 25 59 41 7
         | 32 45 27 35 57 17 24
         | 48 6 54 58 50 8 31
         | 13 23 44 55 46 42 15
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 3, 9, 9; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; C.BSTART.STD FALL
    expect:
      tiles:
        N#1: S32 shape=16x10 layout=CUBE_M16 valid=3x9 repeat
         | 6867 6842 6622 9110 9701 6681 6249
         | 6768 6450 7603 9946 10255 6336 6088
         | 9020 9670 8877 11544 14056 8840 6116
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: 16 rows in M16
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 49 | 27 | 51 | 18 | 12, M#1: U8 shape=16x8 layout=CUBE_N8 | 5}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 245 | 135 | 255 | 90 | 60}}
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TMATMUL, the result in hand T
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 51, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 37 23}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 1887 1173}}
  - name: TMATMUL, the result in hand M
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 51, N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 37 23}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 1887 1173}}
