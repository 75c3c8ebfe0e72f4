id: PTO-AVS-TILE-TMATMUL-STATIC-001
summary: "TMATMUL: selector, bindings, attributes"
instruction: TMATMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: the result in hand T
    given: {tiles: {N#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 23, N#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 13 27}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 299 621}}
  - name: the result in hand U
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0100 | 23, N#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=0100 | 13 27}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT M#1, N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0100 | 299 621}}
  - name: the result in hand M
    given: {tiles: {N#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 23, N#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 13 27}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, N#2, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 299 621}}
  - name: the result in hand N
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 23, U#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 13 27}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, U#2, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 299 621}}
- rule: Only the order of the sources counts
  cases:
  - name: each operand apart, and the result first
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 23, M#1: U8 shape=16x8 layout=CUBE_N8 | 13 27}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOR; B.IOT mask=1111, ->N<128B>; B.IOT U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 299 621}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 -0.5 | -1.75 -1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.25 -0.5 1.75 | -1.75 1.75 0.75}}
    run: BSTART.TMATMUL E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a source too few, in FP32
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0.75 -1.25 | 1.5 2.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -1.5 1.75 -0.5 | -0.75 2.5 -3}}
    run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a destination too many, in TF32
    breaks: destination-count
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 3.5 2.5 | -0.5 -1.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | 0.75 2 1.25 | -2.5 0.5 1.75}}
    run: BSTART.TMATMUL TF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a destination too few, in S4X2
    breaks: destination-count
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 3 | 5 2, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 5 6 | 6 2 4}}
    run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>; BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 53 18 | 52 4, M#1: S16 shape=8x8 layout=CUBE_N8 | 41 29 47 | 13 25 45}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, ->N<256B>; BSTOP
  - name: a GPR too many, in E2M1X2
    breaks: no-spare-gpr
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 3 -2 | -4 -1, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -4 -2 -3 | -2 1 0.5}}
    run: BSTART.TMATMUL E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: a GPR destination, in U4X2
    breaks: no-gpr-destination
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 7 10 | 2 13, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 14 5 | 9 10 3}}
    run: BSTART.TMATMUL U4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOR ->a7; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -1.5 0.75 | -3 3.5, M#1: HF32 shape=4x8 layout=CUBE_N8 | 2.5 -1.75 1.5 | 0.5 -1.25 2}}
    run: BSTART.TMATMUL HF32; B.DATR ND2NZ, HF32, Zero; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with a padding, in E3M2
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -0.75 3 | -1.25 3.5, M#1: E3M2 shape=16x8 layout=CUBE_N8 | -2 -1.5 2.5 | -1.75 -0.75 3.5}}
    run: BSTART.TMATMUL E3M2; B.DATR E3M2, Null; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 -1.25 | 2 2.5, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25 -3 3.5 | 2 2.5 0.75}}
    run: BSTART.TMATMUL E4M3; B.DATR E4M3, Zero, LT; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 59 4 | 24 35, M#1: S16 shape=8x8 layout=CUBE_N8 | 47 9 57 | 56 3 8}}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, canonicalize; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
