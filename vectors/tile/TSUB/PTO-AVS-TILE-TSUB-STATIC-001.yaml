id: PTO-AVS-TILE-TSUB-STATIC-001
summary: "TSUB: selector, bindings, attributes"
instruction: TSUB
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -35 -58 -20 | 6 10 -59, U#1: S16 | 16 12 -11 | -21 6 -56}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -51 -70 -9 | 27 4 -3}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: S16 pe_mask=0100 | -35 -58 -20 | 6 10 -59
        U#1: S16 pe_mask=0100 | 16 12 -11 | -21 6 -56
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -51 -70 -9 | 27 4 -3}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x05
    breaks: selector-assigned
    run: BSTART.TEPL 0, 5, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in HF32
    given: {tiles: {T#1: HF32 | 1.75 -2.5 2 | 0.75 1.5 -3, U#1: HF32 | 1.75 1.25 3 | 2.5 2 -1.5}}
    run: BSTART.VEC TSUB, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in FP64
    given: {tiles: {T#1: FP64 | -0.5 -1.5 -3 | 2 1.75 -3.5, U#1: FP64 | 2.5 -0.5 0.75 | -3.5 1.5 1.75}}
    run: BSTART.VEC TSUB, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given: {tiles: {T#1: S64 | -46 -59 -57 | -12 -54 31, U#1: S64 | -29 -32 -39 | 56 48 50}}
    run: BSTART.VEC TSUB, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | -0.5 -2.5 0.75 | -3.5 -2 -3, U#1: FP16 | 3.5 2 -1.25 | 3 -0.5 -2.5}}
    run: BSTART.VEC TSUB, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {T#1: E5M2 | -1.5 -1.25 -0.75 | -2 -3.5 0.5, U#1: E5M2 | 2.5 0.5 -1.25 | 2 3 1.5}}
    run: BSTART.VEC TSUB, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in E4M3
    breaks: no-shared-binding
    given: {tiles: {T#1: E4M3 | 3.5 -1.5 0.75 | 3 -1.75 1.25, U#1: E4M3 | -0.75 -1.5 -2 | 2.5 -1.75 -1.25}}
    run: BSTART.VEC TSUB, E4M3; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in TF32
    breaks: no-spare-gpr
    given: {tiles: {T#1: TF32 | 2 -0.75 1.75 | 3.5 1.5 -1.25, U#1: TF32 | 3.5 1.5 -1.25 | 2 -2.5 -0.5}}
    run: BSTART.VEC TSUB, TF32; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in BF16
    breaks: no-gpr-destination
    given: {tiles: {T#1: BF16 | -3 1.5 -3.5 | 2.5 0.5 -1.25, U#1: BF16 | -2.5 -1.25 -1.75 | 3 0.5 -0.75}}
    run: BSTART.VEC TSUB, BF16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U16
    given: {tiles: {T#1: U16 | 36 45 39 | 18 13 6, U#1: U16 | 25 31 8 | 19 45 3}}
    run: BSTART.VEC TSUB, U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | -0.75 -1.25 -2.5 | -3 2 -1.5, U#1: BF16 | 1.25 0.5 -2.5 | 1.75 0.75 2}}
    run: BSTART.VEC TSUB, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in S32
    given: {tiles: {T#1: S32 | -9 -14 5 | 40 38 25, U#1: S32 | -11 3 16 | -38 12 44}}
    run: BSTART.VEC TSUB, S32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E5M2
    given: {tiles: {T#1: E5M2 | -2.5 -1.5 -2 | -1.75 0.5 -0.75, U#1: E5M2 | 0.75 3 0.5 | -1.5 -2.5 3.5}}
    run: BSTART.VEC TSUB, E5M2; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in HF32
    given: {tiles: {T#1: HF32 | 1.5 -0.75 1.75 | -3 2 1.25, U#1: HF32 | -2 2.5 1.75 | 0.5 -3.5 1.5}}
    run: BSTART.VEC TSUB, HF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {tiles: {T#1: FP32 | 0.5 -2 0.75 | 3 2.5 -1.25, U#1: FP32 | 1.75 0.75 -2 | -3.5 1.5 -3}}
    run: BSTART.VEC TSUB, FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
