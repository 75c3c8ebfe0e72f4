id: PTO-AVS-BLOCK-TMATMUL-SHARED-LAYOUT-014
summary: "BSTART.TMATMUL: product sizes, TMATMUL type pairs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: 16 rows in M16
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 13 | 44 | 21 | 29 | 14, M#1: U8 shape=16x8 layout=CUBE_N8 | 45}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 16, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | 585 | 1980 | 945 | 1305 | 630}}
  - name: 32 rows of a Shared A
    given: {tiles: {S1: U8 valid=32x1 repeat | 28 | 22 | 33 | 56 | 43, S2: U8 | 58}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 32, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 valid=32x1 repeat | 1624 | 1276 | 1914 | 3248 | 2494}}
  - name: 64 rows
    breaks: result-layout
    given: {tiles: {S1: U8 valid=64x1 repeat | 47 | 54 | 51 | 28 | 16, S2: U8 | 20}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 64, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: TMATMUL, E2M1X2 by E2M1X2, 16 by 1 by 128, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        S1: E2M1X2 valid=128x16 repeat
         | -1.5 -0.5 1 -1 0.5
         | -2 2 -1.5 0.5 -2
         | -2 3 -2 1 -2
         | -3 -1.5 -4 -1 -2
         | -0.5 -1 -2 -2 4
         | -1 3 2 -3 1
         | 2 1 1.5 -4 -2
        S2: E2M1X2 valid=1x128 repeat | 1.5 -0.5 4 -2 -1
    run: BSTART.TMATMUL E2M1X2; B.FPATR TransA, TransB; C.B.DIMI 16, 1, 128; B.IOS S1, mask=1110; B.IOS S2, mask=1110; B.IOT mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -80.25 | 58.25 | -35 | -63 | -38.5}}
  - name: TMATMUL, E2M1X2 by E3M2, 16 by 1 by 32, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1: E2M1X2 valid=32x16 repeat
         | 0.5 -4 -3 -1 1
         | -4 0.5 3 3 1.5
         | 3 -2 -0.5 1.5 2
         | 2 -1 2 1.5 1
         | 1 2 1 4 2
         | 2 -2 -2 -1 4
         | 2 -0.5 -2 1 2
        S2: E3M2 valid=32x1 repeat | -1.75 | -1.25 | -0.5 | -0.75 | -3.5
    run: |
      BSTART.TMATMUL E2M1X2; B.DATR E3M2, Zero; B.FPATR TransA; C.B.DIMI 16, 1, 32; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 valid=16x1 repeat | -41.375 | 52 | 3.625 | -65 | -93.625}}
  - name: TMATMUL, BF16 by FP32, 1 by 2 by 8, B Shared, mask 0010
    given:
      tiles:
        U#1: BF16 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 0.87 0x3ff2 0xc006 3.875 0x403d 2.4375 0xbf02 0.87
        S1: FP32 valid=8x2 repeat
         | 0xc0c48007 0xbf4bc042
         | 0x3ff75800 0xbfd5c67f
         | 0x3f68898a 0xbe91e622
         | 0x3eed4ec2 0x4082ca0a
         | 0xbfb93575 0x3ea60b88
    run: BSTART.TMATMUL BF16; B.DATR FP32, Zero; B.FPATR; C.B.DIMI 1, 2, 8; B.IOS S1, mask=0010; B.IOT U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 0xc1a9dbc6 0x414337b6}}
