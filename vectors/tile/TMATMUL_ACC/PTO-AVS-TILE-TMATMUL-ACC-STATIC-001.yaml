id: PTO-AVS-TILE-TMATMUL-ACC-STATIC-001
summary: "TMATMUL_ACC: selector, bindings, attributes"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 46 36
        U#2: U8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 20
        N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 9 32
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 226 676}}
  - name: the result in hand U
    given: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 | 46 36, M#2: U8 shape=16x8 layout=CUBE_N8 | 9 32, N#1: U8 shape=16x8 layout=CUBE_M16 | 20}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=1111; B.IOT M#2, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 226 676}}
  - name: the result in hand M
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 46 36, U#2: U8 shape=16x8 layout=CUBE_N8 | 9 32, N#1: U8 shape=16x8 layout=CUBE_M16 | 20}}
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 | 226 676}}
  - name: the result in hand N
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 20
        M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 46 36
        M#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 9 32
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, U#1, mask=0100; B.IOT M#2, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 226 676}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 | 46 36
        M#1: U8 shape=16x8 layout=CUBE_M16 | 20
        N#1: U8 shape=16x8 layout=CUBE_N8 | 9 32
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 226 676}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in U4X2
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 43 19 59 | 14 3 37
        M#1: U4X2 shape=16x16 layout=CUBE_M16 | 11 6 | 3 4
        N#1: U4X2 shape=32x8 layout=CUBE_N8 | 9 12 14 | 10 7 8
    run: BSTART.TMATMUL.ACC U4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a source too few, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 1.75 -2.5 | 3 2 1.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 2 -3 | -2.5 3.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 3 -3.5 | -1.5 -0.5 1.25
    run: BSTART.TMATMUL.ACC BF16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too many, in S16
    breaks: destination-count
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 10 24 15 | 34 40 4
        M#1: S16 shape=16x4 layout=CUBE_M16 | 7 34 | 27 30
        N#1: S16 shape=8x8 layout=CUBE_N8 | 16 7 13 | 32 47 33
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in HiF8
    breaks: destination-count
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 2.5 -3.5 | 0.75 3 1.5
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.75 0.5 | -2 2.5
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | -2 1.25 -0.75 | -3 2.5 -0.5
    run: BSTART.TMATMUL.ACC HiF8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last, in S4X2
    breaks: final-iot-last
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 32 28 34 | 53 59 3
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 5 | 6 3
        N#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 2 6 | 3 2 5
    run: BSTART.TMATMUL.ACC S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks, in HF32
    breaks: iot-masks-agree
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 1.75 3.5 | -2 -1.5 -2.5
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 2 -3.5 | 1.5 -2.5
        N#1: HF32 shape=4x8 layout=CUBE_N8 | -3 0.75 -2 | 1.25 -1.5 3.5
    run: BSTART.TMATMUL.ACC HF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in E1M2X2
    breaks: no-spare-gpr
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 3.5 -1.5 | 3 -1.25 2
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 1.75 | -1.75 -1.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -0.5 -0.75 -1.75 | 1.75 1.25 -1.5
    run: BSTART.TMATMUL.ACC E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination, in E2M3
    breaks: no-gpr-destination
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -0.75 2.5 | -3 1.25 1.75
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.5 -3 | 2 -0.75
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | -2.5 1.25 3.5 | 2 0.5 -3
    run: BSTART.TMATMUL.ACC E2M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U16
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 27 55 59 | 34 10 57
        M#1: U16 shape=16x4 layout=CUBE_M16 | 9 55 | 5 27
        N#1: U16 shape=8x8 layout=CUBE_N8 | 55 19 3 | 39 20 56
    run: BSTART.TMATMUL.ACC U16; B.DATR ND2NZ, U16, Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a padding, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 -0.75 -2.5 | -0.5 3 3.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 -2 | 2.5 1.75
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 1.75 3 2 | 1.5 -0.5 1.25
    run: BSTART.TMATMUL.ACC BF16; B.DATR BF16, Min; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2.5 3.5 | -1.75 1.5 -0.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -0.75 | -2 1.75
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5 3 1.25 | 1.75 1.5 0.75
    run: BSTART.TMATMUL.ACC E4M3; B.DATR E4M3, Zero, GT; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in S4X2
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 4 41 46 | 9 47 58
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 6 | 2 5
        N#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 4 2 | 4 5 6
    run: BSTART.TMATMUL.ACC S4X2; B.DATR S4X2, Zero, canonicalize; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
