id: PTO-AVS-TILE-TADD-STATIC-001
summary: "TADD: selector, bindings, attributes"
instruction: TADD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 59 31 -10 | 58 40 47, U#1: S16 | -21 -30 32 | 34 -44 42}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 38 1 22 | 92 -4 89}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: S16 pe_mask=0100 | -21 -30 32 | 34 -44 42
        U#1: S16 pe_mask=0100 | 59 31 -10 | 58 40 47
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 38 1 22 | 92 -4 89}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in HF32
    given: {tiles: {T#1: HF32 | 1.25 3 2 | -2.5 -0.5 1.5, U#1: HF32 | -1.5 -0.75 1.75 | -0.5 -3 2}}
    run: BSTART.VEC TADD, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U64
    given: {tiles: {T#1: U64 | 17 53 34 | 27 47 18, U#1: U64 | 51 55 40 | 12 13 41}}
    run: BSTART.VEC TADD, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in S8
    breaks: bindings-packed
    given: {tiles: {T#1: S8 | 11 -3 -23 | -26 24 -46, U#1: S8 | -31 -34 -14 | -22 24 3}}
    run: BSTART.VEC TADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in E5M2
    breaks: destination-count
    given: {tiles: {T#1: E5M2 | 1.5 -3 -2 | 0.5 2.5 1.25, U#1: E5M2 | 1.75 -1.25 2 | -1.5 3 2.5}}
    run: BSTART.VEC TADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in E4M3
    breaks: final-iot-last
    given: {tiles: {T#1: E4M3 | -1.5 -2 1.25 | 0.75 -2.5 -3.5, U#1: E4M3 | 1.25 2.5 -0.75 | -1.75 -2 3}}
    run: BSTART.VEC TADD, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {tiles: {T#1: U16 | 26 9 33 | 35 20 2, U#1: U16 | 18 32 5 | 59 37 33}}
    run: BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP16
    breaks: no-spare-gpr
    given: {tiles: {T#1: FP16 | -2 -1.75 -0.5 | -2.5 3.5 -3, U#1: FP16 | -3.5 0.75 -1.25 | 2.5 1.75 3}}
    run: BSTART.VEC TADD, FP16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in S32
    breaks: no-gpr-destination
    given: {tiles: {T#1: S32 | 14 -31 -21 | -10 12 32, U#1: S32 | -51 22 -41 | -16 -2 5}}
    run: BSTART.VEC TADD, S32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in TF32
    given: {tiles: {T#1: TF32 | 3.5 2.5 -1.25 | -0.5 -1.5 1.75, U#1: TF32 | 2 1.75 -1.25 | 0.75 -0.5 -2.5}}
    run: BSTART.VEC TADD, TF32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | -2.5 1.75 -2 | -1.5 -3.5 -0.5, U#1: FP32 | -2.5 1.75 -0.75 | 3.5 3 -1.5}}
    run: BSTART.VEC TADD, FP32; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {tiles: {T#1: E4M3 | 3 1.5 -1.75 | 0.75 0.5 3.5, U#1: E4M3 | 3.5 -3 -1.25 | 2 -1.75 -2.5}}
    run: BSTART.VEC TADD, E4M3; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E5M2
    given: {tiles: {T#1: E5M2 | -1.75 1.5 3 | -1.25 0.75 2, U#1: E5M2 | 0.75 -2.5 1.5 | 3 3.5 0.5}}
    run: BSTART.VEC TADD, E5M2; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {tiles: {T#1: S32 | -21 -44 19 | -13 -8 -39, U#1: S32 | -11 19 15 | -8 -43 23}}
    run: BSTART.VEC TADD, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U64
    given: {tiles: {T#1: U64 | 22 49 56 | 12 39 29, U#1: U64 | 49 45 41 | 37 58 22}}
    run: BSTART.VEC TADD, U64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
