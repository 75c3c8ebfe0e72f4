id: PTO-AVS-TILE-TNEG-STATIC-001
summary: "TNEG: selector, bindings, attributes"
instruction: TNEG
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 2 -25 -29 | -59 22 -38}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -2 25 29 | 59 -22 38}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 2 -25 -29 | -59 22 -38}}
    run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -2 25 29 | 59 -22 38}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x19
    run: BSTART.TEPL 0, 25, S16
  - name: selector 0x31
    run: BSTART.TEPL 1, 17, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    given: {tiles: {T#1: BF16 | -3.5 -0.75 -1.75 | -3 2 -1.25}}
    run: BSTART.VEC TNEG, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in FP32
    given: {tiles: {T#1: FP32 | -3 -2 0.5 | 0.75 -3.5 -1.25}}
    run: BSTART.VEC TNEG, FP32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in E5M2
    breaks: bindings-packed
    given: {tiles: {T#1: E5M2 | -3 -1.75 1.5 | -0.75 -2.5 0.5}}
    run: BSTART.VEC TNEG, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 3 26 32 | 9 28 47}}
    run: BSTART.VEC TNEG, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S32
    breaks: final-iot-last
    given: {tiles: {T#1: S32 | -43 12 -56 | 30 -36 38}}
    run: BSTART.VEC TNEG, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {tiles: {T#1: U32 | 23 36 30 | 48 3 43}}
    run: BSTART.VEC TNEG, U32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given: {tiles: {T#1: E4M3 | 1.75 2.5 2 | 0.5 -3.5 3}}
    run: BSTART.VEC TNEG, E4M3; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP16 | 3.5 -0.5 -1.75 | -2.5 -0.75 -1.25}}
    run: BSTART.VEC TNEG, FP16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U64
    given: {tiles: {T#1: U64 | 19 42 45 | 29 17 35}}
    run: BSTART.VEC TNEG, U64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U16
    given: {tiles: {T#1: U16 | 50 6 23 | 7 13 33}}
    run: BSTART.VEC TNEG, U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 39 14 17 | 5 3 55}}
    run: BSTART.VEC TNEG, U32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | 1.75 -2.5 -3.5 | -3 -0.5 1.25}}
    run: BSTART.VEC TNEG, FP32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | 1.25 3.5 -0.5 | 1.5 1.75 -3}}
    run: BSTART.VEC TNEG, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | 37 11 -32 | 3 33 -44}}
    run: BSTART.VEC TNEG, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
