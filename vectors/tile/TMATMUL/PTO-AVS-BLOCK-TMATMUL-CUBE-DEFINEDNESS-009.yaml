id: PTO-AVS-BLOCK-TMATMUL-CUBE-DEFINEDNESS-009
summary: "TMATMUL: unreadable sources, source padding"
instruction: TMATMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in TF32
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.5 2.5 | 3 _, M#1: TF32 shape=4x8 layout=CUBE_N8 | 2 -2.5 3.5 | -1.75 1.25 0.5}}
    run: BSTART.TMATMUL TF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source partly undefined, in S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 3 | 5 4, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 2 6 | 3 3 _}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | -1.75 0.75 3
        M#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000005 | -2.5 3.5 1.75 | -3 -0.75 -0.5 | -1.5 2 1.25
    run: BSTART.TMATMUL TF32; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -2.375 -0.6875 0.3125}}
  - name: padded U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 pad=5 | 14 3 5, M#1: U4X2 shape=32x8 layout=CUBE_N8 pad=5 | 8 12 5 | 6 4 10 | 11 2 14}}
    run: BSTART.TMATMUL U4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 185 190 170}}
