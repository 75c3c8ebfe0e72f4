id: PTO-AVS-TILE-TGEMV-BIAS-STATIC-001
summary: "TGEMV_BIAS: selector, bindings, attributes"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given: {tiles: {N#1: U32 | 54 39}}
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 6 22, N#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 54, N#2: U32 pe_mask=1000 | 54 39}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=1000; B.IOT N#2, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 378 1227}}
  - name: the result in hand U
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 54, M#2: U8 shape=16x8 layout=CUBE_N8 | 6 22}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 378 1227}}
  - name: the result in hand M
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 54, U#2: U8 shape=16x8 layout=CUBE_N8 | 6 22}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 | 378 1227}}
  - name: the result in hand N
    given: {tiles: {U#1: U32 pe_mask=1100 | 54 39, M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 54, M#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 6 22, N#1: none}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=1100; B.IOT U#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 378 1227}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 54, M#1: U8 shape=16x8 layout=CUBE_N8 | 6 22}}
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 378 1227}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 4, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 1.5 4 | -2 3 -0.5, N#1: FP32 | -2 1.5 0.5}}
    run: BSTART.TGEMV.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a source too few, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 2.5 -3, M#1: HiF8 shape=16x8 layout=CUBE_N8 | -1.5 2 0.5 | -0.75 1.75 1.25, N#1: FP32 | -3.5 2.5 -3}}
    run: BSTART.TGEMV.BIAS HiF8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too many, in S8
    breaks: destination-count
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 35 24, M#1: S8 shape=16x8 layout=CUBE_N8 | 26 40 6 | 12 46 49, N#1: S32 | 22 9 6}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U8
    breaks: destination-count
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 8 11, M#1: U8 shape=16x8 layout=CUBE_N8 | 20 53 9 | 6 35 33, N#1: U32 | 47 5 10}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3 2.5, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -2.5 2 -0.75 | 3 -1.75 3.5, N#1: FP32 | -1.25 -1.5 -3.5}}
    run: BSTART.TGEMV.BIAS E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks, in U4X2
    breaks: iot-masks-agree
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 8 4, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 7 10 11 | 3 6 8, N#1: U32 | 54 28 58}}
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 35 16, M#1: S16 shape=8x8 layout=CUBE_N8 | 59 24 22 | 48 42 28, N#1: S32 | 27 56 17}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination, in E1M2X2
    breaks: no-gpr-destination
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 1.25
        M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.75 0.5 | 1.25 1.75 -1.5
        N#1: FP32 | -3.5 -1.75 -3
    run: BSTART.TGEMV.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 1.75 -0.75, M#1: HF32 shape=4x8 layout=CUBE_N8 | -1.5 -0.75 3 | 1.75 -2.5 -0.5, N#1: FP32 | 1.75 1.25 -0.5}}
    run: BSTART.TGEMV.BIAS HF32; B.DATR ND2ZN, HF32, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a padding, in FP32
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 2.5 0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -3.5 -1.5 1.25 | 0.75 -2.5 2, N#1: FP32 | -1.5 -2.5 -2}}
    run: BSTART.TGEMV.BIAS FP32; B.DATR FP32, Null; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 55 17, M#1: S16 shape=8x8 layout=CUBE_N8 | 59 24 17 | 9 16 6, N#1: S32 | 40 33 59}}
    run: BSTART.TGEMV.BIAS S16; B.DATR S16, Zero, GT; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 32 49, M#1: S8 shape=16x8 layout=CUBE_N8 | 26 5 22 | 33 35 27, N#1: S32 | 7 39 35}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
