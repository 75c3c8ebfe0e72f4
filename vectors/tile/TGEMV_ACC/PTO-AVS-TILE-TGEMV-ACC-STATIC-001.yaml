id: PTO-AVS-TILE-TGEMV-ACC-STATIC-001
summary: "TGEMV_ACC: selector, bindings, attributes"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given:
      tiles:
        M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 55
        N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 8 59
        N#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 57 27
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=0100; B.IOT N#2, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 3143 1544}}
  - name: the result in hand U
    given:
      tiles:
        M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 8 59
        M#2: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 55
        N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 57 27
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=0001; B.IOT N#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 3143 1544}}
  - name: the result in hand M
    given:
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 8 59
        N#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0010 | 55
        N#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0010 | 57 27
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=0010; B.IOT N#2, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0010 | 3143 1544}}
  - name: the result in hand N
    given:
      tiles:
        M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 8 59
        M#2: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 55
        M#3: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 57 27
    run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, M#2, mask=1000; B.IOT M#3, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 3143 1544}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: U32 shape=16x2 layout=CUBE_M16 | 8 59
        M#1: U8 shape=16x8 layout=CUBE_M16 | 55
        N#1: U8 shape=16x8 layout=CUBE_N8 | 57 27
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->T<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 | 3143 1544}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in HiF8
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 3.5 -3
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | -1.5 2.5
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | 3 -1.25 2.5 | 2 3.5 1.5
    run: BSTART.TGEMV.ACC HiF8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, U#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a source too few, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 0.75 2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 0.75 2
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 2.5 3.5 1.25 | 0.5 0.75 -2
    run: BSTART.TGEMV.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a destination too many, in E2M1X2
    breaks: destination-count
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 3 0.5
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 3 -2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 2 4 | 2 3 -0.5
    run: BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S16
    breaks: destination-count
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 4 49 40, M#1: S16 shape=16x4 layout=CUBE_M16 | 11 34, N#1: S16 shape=8x8 layout=CUBE_N8 | 33 54 17 | 59 30 57}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>; BSTOP
  - name: no last, in HF32
    breaks: final-iot-last
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 1.75 -0.75
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 1.25 2
        N#1: HF32 shape=4x8 layout=CUBE_N8 | 3.5 -0.75 -1.5 | 3 2.5 -0.5
    run: BSTART.TGEMV.ACC HF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; BSTOP
  - name: two masks, in E4M3
    breaks: iot-masks-agree
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 -1.25 0.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25 2.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -2 -0.5 -3 | -1.25 -1.75 -0.75
    run: BSTART.TGEMV.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1100; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a GPR too many, in U4X2
    breaks: no-spare-gpr
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 4 47 30, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 5 8, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 12 10 11 | 5 3 7}}
    run: BSTART.TGEMV.ACC U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 -0.5 -0.75
        M#1: FP32 shape=16x2 layout=CUBE_M16 | 3 1.75
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 1.75 0.75 -3 | -2 3.5 1.25
    run: BSTART.TGEMV.ACC FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S16
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 50 41 57, M#1: S16 shape=16x4 layout=CUBE_M16 | 23 41, N#1: S16 shape=8x8 layout=CUBE_N8 | 41 27 57 | 3 7 51}}
    run: BSTART.TGEMV.ACC S16; B.DATR DN2ND, S16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a padding, in U16
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 54 59 14, M#1: U16 shape=16x4 layout=CUBE_M16 | 26 42, N#1: U16 shape=8x8 layout=CUBE_N8 | 15 12 37 | 26 34 57}}
    run: BSTART.TGEMV.ACC U16; B.DATR U16, Min; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with a comparison, in S4X2
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 22 26 55, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 6, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 3 6 | 5 4 4}}
    run: BSTART.TGEMV.ACC S4X2; B.DATR S4X2, Zero, GE; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -0.5 3
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.75 -3
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 3.5 0.5 3 | -1.75 2.5 2
    run: BSTART.TGEMV.ACC E4M3; B.DATR E4M3, Zero, canonicalize; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
