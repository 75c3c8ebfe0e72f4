id: PTO-AVS-ARCH-MATRIX-POST-001
summary: "B.FPATR: publication, maxima"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {M#1: S8 shape=16x8 layout=CUBE_M16 | 1}}
cases:
- rule: The results and the flags appear together or not at all, and earlier flags stay
  cases:
  - name: three results and two flags
    given:
      a0: 0x3f000000
      flags: divide-by-zero
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 | 3 -90 300 1 2 4 5 6 7
        N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x9 repeat | 0
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: divide-by-zero overflow inexact, tiles: {T#1: S8 shape=16x16 layout=CUBE_M16 | 2 -45 -106 0 1 2 2 3 4, U#2: S32 | 300, M#2: S32 | 300 7}}
- rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
  cases:
  - name: beside a conversion and ReLU
    given: {a0: 0x3f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -300 -500, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR DEQF16, ReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 0, U#2: S32 | -300, M#2: S32 | -300}}
