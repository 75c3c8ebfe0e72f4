id: PTO-AVS-BLOCK-TMATMUL-SHARED-MASK-015
summary: "BSTART.TMATMUL: shared inputs, TMATMUL type pairs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given: {tiles: {S1: U8 | 4 30 5 29 | 47 7 50 59}}
expect: {fault: TileLegality}
cases:
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  breaks: shared-input-mask
  cases:
  - name: a narrower mask in B.IOS
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 18 28 | 40 45}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  - name: a wider mask in B.IOS
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 18 28 | 40 45}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: TMATMUL, E1M2X2 by E2M3, 16 by 1 by 128, B Shared, B transposed, mask 1110
    given:
      tiles:
        U#1: E1M2X2 shape=16x128 layout=CUBE_M16 pe_mask=1110 valid=16x128 repeat
         | 1.75 1.75 -1.25 -0.5 -1.5 -1.75 -1.75
         | 1.75 1.5 1.25 -1.75 0.75 1.75 -0.75
         | -1.25 -0.5 -1.75 1.75 -1.75 -1.75 -1.75
         | 1.75 -1.75 -0.75 -1.75*4
         | -1.5 1.5 0.5 -1.75 1.75 0.75 -1.25
        S1: E2M3 valid=1x128 repeat | 1.5 1.25 2 -0.75 1.75
    run: BSTART.TMATMUL E1M2X2; B.DATR E2M3, Zero; B.FPATR TransB; C.B.DIMI 16, 1, 128; B.IOS S1, mask=1110; B.IOT U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1110 valid=16x1 repeat | -61.375 | 0x42d3a000 | 0xc3177000 | -154.5 | -0.6875}}
  - name: TMATMUL, U4X2 by U16, 32 by 1 by 16, AB Shared, B transposed, mask 1100
    given:
      tiles:
        S1: U4X2 valid=32x16 repeat
         | 6 4 11 7 10 11 3
         | 11 7 9 2 8 6 4
         | 3 8 14 5 7 13 6
         | 9 2 4 5 9 10 13
         | 12 13 14 3 10 12 14
        S2: U16 valid=1x16 repeat | 45 56 27 52 12
    run: BSTART.TMATMUL U4X2; B.DATR U16, Zero; B.FPATR TransB; C.B.DIMI 32, 1, 16; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 pe_mask=1100 valid=32x1 repeat | 4020 | 3948 | 4567 | 4439 | 6890}}
  - name: TMATMUL, BF16 by HF32, 8 by 1 by 1, AB Shared, A transposed, mask 1000
    given: {tiles: {S1: BF16 | 0xc087 6.875 -1.5 -7.0625 0xc097 0xc087 6.875 -1.5, S2: HF32 | -6.807}}
    run: BSTART.TMATMUL BF16; B.DATR HF32, Zero; B.FPATR TransA; C.B.DIMI 8, 1, 1; B.IOS S1, mask=1000; B.IOS S2, mask=1000; B.IOT mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 0x41e5b960 | 0xc23b2ec0 | 0x41235c00 | 48.0719 | 0x420079b0 | 0x41e5b960 | 0xc23b2ec0 | 0x41235c00
  - name: TMATMUL, FP16 by E2M1X2, 1 by 4 by 4, AB Shared, AB transposed, mask 1100
    given: {tiles: {S1: FP16 | 0.3323 | -1.133 | 7.242 | 3.127, S2: E2M1X2 | 0.5 4 4 6 | -0.5 -0.5 -0.5 3 | -6 -3 0.5 3 | 2 4 4 4}}
    run: |
      BSTART.TMATMUL FP16; B.DATR E2M1X2, Zero; B.FPATR TransA, TransB; C.B.DIMI 1, 4, 4; B.IOS S1, mask=1100; B.IOS S2, mask=1100; B.IOT mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1100 | 0x422d7620 0x40c51f00 0x41668200 0x42167080}}
