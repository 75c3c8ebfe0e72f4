id: PTO-AVS-TILE-TMATMUL-BIAS-STATIC-001
summary: "TMATMUL_BIAS: selector, bindings, attributes"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 39, U#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 51 45, M#1: U32 pe_mask=0001 | 45 9}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0001; B.IOT M#1, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2034 1764}}
  - name: the result in hand U
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 51 45, N#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 39, N#2: U32 pe_mask=1000 | 45 9}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=1000; B.IOT N#2, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 2034 1764}}
  - name: the result in hand M
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 39, U#2: U32 pe_mask=1110 | 45 9, N#1: &tile1 U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 51 45}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: &tile2 U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 2034 1764}}
  - name: the result in hand N
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 39, U#2: U32 pe_mask=1110 | 45 9, M#1: *tile1}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1110; B.IOT U#2, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: *tile2}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 39
        M#1: U8 shape=16x8 layout=CUBE_N8 | 51 45
        N#1: U32 | 45 9
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 2034 1764}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in TF32
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.75 3 | -2 1.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | -2 -2.5 3.5 | 3 1.75 -1.5, N#1: FP32 | -2.5 0.75 3.5}}
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a source too few, in E3M2
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.25 0.5 | -3 -1.5
        M#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.75 1.5 2.5 | 0.75 1.25 -0.5
        N#1: FP32 | -1.75 2.5 0.5
    run: BSTART.TMATMUL.BIAS E3M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too many, in S4X2
    breaks: destination-count
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 4 | 5 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 6 5 4 | 4 2 5, N#1: S32 | 19 45 48}}
    run: BSTART.TMATMUL.BIAS S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in E2M1X2
    breaks: destination-count
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1 -3 | -2 1, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 3 2 1.5 | -1 0.5 -2, N#1: FP32 | -1.75 -3.5 -0.75}}
    run: BSTART.TMATMUL.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last, in S8
    breaks: final-iot-last
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 31 28 | 24 55, M#1: S8 shape=16x8 layout=CUBE_N8 | 53 33 32 | 48 40 11, N#1: S32 | 48 28 58}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks, in U16
    breaks: iot-masks-agree
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 28 13 | 47 5, M#1: U16 shape=8x8 layout=CUBE_N8 | 6 51 43 | 30 9 35, N#1: U32 | 52 51 25}}
    run: BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in E5M2
    breaks: no-spare-gpr
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3 1.75 | 2 1.5, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.75 1.25 -0.5 | 1.75 3.5 3, N#1: FP32 | 2.5 2 3}}
    run: BSTART.TMATMUL.BIAS E5M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination, in HiF8
    breaks: no-gpr-destination
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | -0.5 -1.75 | -1.25 3.5
        M#1: HiF8 shape=16x8 layout=CUBE_N8 | -2.5 3 -1.75 | -2 -1.5 -3.5
        N#1: FP32 | 1.25 2 -0.75
    run: BSTART.TMATMUL.BIAS HiF8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 4 9 | 31 11, M#1: S8 shape=16x8 layout=CUBE_N8 | 27 26 39 | 2 9 44, N#1: S32 | 18 53 24}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR ND2ZN, S8, Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a padding, in S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 4 | 5 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 6 5 | 3 4 5, N#1: S32 | 3 40 49}}
    run: BSTART.TMATMUL.BIAS S4X2; B.DATR S4X2, Min; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a comparison, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.75 -3 | -1.75 3.5, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 2 -1.5 3 | -3.5 -0.75 0.5, N#1: FP32 | 3 -0.5 1.25}}
    run: BSTART.TMATMUL.BIAS HiF8; B.DATR HiF8, Zero, GE; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in E1M2X2
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 1.75 | 1.75 -0.5
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -0.75 1.75 | -0.5 -1.25 -1.5
        N#1: FP32 | -1.5 0.75 -2.5
    run: |
      BSTART.TMATMUL.BIAS E1M2X2; B.DATR E1M2X2, Zero, canonicalize; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
