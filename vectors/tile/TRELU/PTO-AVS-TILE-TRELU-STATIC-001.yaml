id: PTO-AVS-TILE-TRELU-STATIC-001
summary: "TRELU: selector, bindings, attributes"
instruction: TRELU
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 55 -42 18 | -24 -26 4}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 55 0 18 | 0 0 4}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | 55 -42 18 | -24 -26 4}}
    run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 55 0 18 | 0 0 4}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
  - name: selector 0x37
    run: BSTART.TEPL 1, 23, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in E5M2
    given: {tiles: {T#1: E5M2 | 2.5 0.5 3.5 | 3 1.75 1.5}}
    run: BSTART.VEC TRELU, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | 38 -31 44 | 29 22 -11}}
    run: BSTART.VEC TRELU, S8; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP16
    breaks: bindings-packed
    given: {tiles: {T#1: FP16 | 0.75 -2 0.5 | 3.5 1.5 1.25}}
    run: BSTART.VEC TRELU, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in HF32
    breaks: destination-count
    given: {tiles: {T#1: HF32 | 1.5 -0.5 1.75 | 1.25 -3.5 -2.5}}
    run: BSTART.VEC TRELU, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 2 43 53 | 37 42 14}}
    run: BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | -0.75 -1.25 3 | -1.5 -2.5 -2}}
    run: BSTART.VEC TRELU, TF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given: {tiles: {T#1: E4M3 | -2 -2.5 1.5 | -1.75 1.25 -0.75}}
    run: BSTART.VEC TRELU, E4M3; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S64
    breaks: no-gpr-destination
    given: {tiles: {T#1: S64 | 5 33 -49 | -46 -26 -21}}
    run: BSTART.VEC TRELU, S64; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S32
    given: {tiles: {T#1: S32 | -57 -48 -12 | 46 35 -34}}
    run: BSTART.VEC TRELU, S32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {tiles: {T#1: S16 | -22 38 11 | 47 33 34}}
    run: BSTART.VEC TRELU, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | -0.75 0.5 1.75 | -3.5 2.5 -3}}
    run: BSTART.VEC TRELU, E5M2; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given: {tiles: {T#1: S64 | -52 32 -39 | 19 46 27}}
    run: BSTART.VEC TRELU, S64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in BF16
    given: {tiles: {T#1: BF16 | 1.75 -3.5 -2 | -1.5 0.5 0.75}}
    run: BSTART.VEC TRELU, BF16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: FP16 | 1.25 -3.5 0.75 | 1.5 2 -3}}
    run: BSTART.VEC TRELU, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
