id: PTO-AVS-TILE-TMIN-STATIC-001
summary: "TMIN: selector, bindings, attributes"
instruction: TMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -40 -15 -25 | 5 34 14, U#1: S16 | -17 9 19 | -25 56 -6}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -40 -15 -25 | -25 34 -6}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -17 9 19 | -25 56 -6, M#1: S16 pe_mask=0100 | -40 -15 -25 | 5 34 14}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -40 -15 -25 | -25 34 -6}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x0e
    breaks: selector-assigned
    run: BSTART.TEPL 0, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP16
    given: {tiles: {T#1: FP16 | -3.5 -2.5 2 | 0.75 -0.5 -1.5, U#1: FP16 | -2 1.25 -1.75 | 2.5 3.5 1.5}}
    run: BSTART.VEC TMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in HF32
    given: {tiles: {T#1: HF32 | 0.75 -1.25 -2.5 | 0.5 1.75 -2, U#1: HF32 | -2 2.5 0.5 | -1.5 -3 -1.25}}
    run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in S16
    breaks: bindings-packed
    given: {tiles: {T#1: S16 | 48 21 -30 | -5 -27 19, U#1: S16 | -39 -32 -21 | -6 48 25}}
    run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in E5M2
    breaks: destination-count
    given: {tiles: {T#1: E5M2 | 3 3.5 -2 | -2.5 1.5 -0.75, U#1: E5M2 | -3.5 2.5 -2 | -0.5 1.5 3}}
    run: BSTART.VEC TMIN, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 40 9 29 | 33 11 3, U#1: U16 | 29 20 26 | 46 51 33}}
    run: BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {tiles: {T#1: U8 | 26 18 32 | 30 21 2, U#1: U8 | 24 31 32 | 3 30 48}}
    run: BSTART.VEC TMIN, U8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U32
    breaks: no-spare-gpr
    given: {tiles: {T#1: U32 | 7 22 29 | 25 16 36, U#1: U32 | 40 48 5 | 49 22 20}}
    run: BSTART.VEC TMIN, U32; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in TF32
    breaks: no-gpr-destination
    given: {tiles: {T#1: TF32 | -2 1.75 3 | 3.5 -0.75 -0.5, U#1: TF32 | -0.5 -2 -1.25 | 2.5 -0.75 3.5}}
    run: BSTART.VEC TMIN, TF32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U8
    given: {tiles: {T#1: U8 | 36 59 2 | 22 25 53, U#1: U8 | 17 41 52 | 3 4 36}}
    run: BSTART.VEC TMIN, U8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    given: {tiles: {T#1: FP16 | 2.5 -3.5 0.5 | -1.25 1.5 -3, U#1: FP16 | -0.5 -3 1.5 | 1.25 0.75 -3.5}}
    run: BSTART.VEC TMIN, FP16; B.DATR FP16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP32
    given: {tiles: {T#1: FP32 | 0.5 1.75 -0.75 | 2.5 -3.5 1.5, U#1: FP32 | 0.5 -2.5 1.25 | -3.5 -3 -0.75}}
    run: BSTART.VEC TMIN, FP32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given: {tiles: {T#1: E4M3 | -3.5 1.75 1.25 | 3 -2 2.5, U#1: E4M3 | -2.5 3 -0.75 | 2 -0.5 -3.5}}
    run: BSTART.VEC TMIN, E4M3; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | 1.25 2 3 | 1.5 3.5 1.75, U#1: TF32 | -1.5 -2 -3 | 0.5 -3.5 -0.75}}
    run: BSTART.VEC TMIN, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {tiles: {T#1: U32 | 7 37 27 | 39 44 9, U#1: U32 | 10 43 39 | 18 22 7}}
    run: BSTART.VEC TMIN, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
