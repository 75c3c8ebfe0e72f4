id: PTO-AVS-TILE-TRECIP-STATIC-001
summary: "TRECIP: selector, bindings, attributes"
instruction: TRECIP
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | -2 2.5 3 | -1.25 0.5 1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | -0.5 0.4 0.3333 | -0.8 2 0.5713}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | -2 2.5 3 | -1.25 0.5 1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 | -0.5 0.4 0.3333 | -0.8 2 0.5713}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x34
    breaks: selector-assigned
    run: BSTART.TEPL 1, 20, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: E5M2 | -2.5 -3 1.75 | -1.25 1.5 2}}
  cases:
  - name: a source too many, in E5M2
    run: BSTART.SFU TRECIP, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in BF16
    given: {tiles: {T#1: BF16 | -0.75 3.5 3 | 1.75 2 -1.25}}
    run: BSTART.SFU TRECIP, BF16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | -2.5 3.5 1.25 | 2 1.5 0.5}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | -0.5 -1.5 -1.25 | -1.75 2.5 -3}}
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP64
    breaks: final-iot-last
    given: {tiles: {T#1: FP64 | 2 -2.5 1.75 | 3 1.5 -0.75}}
    run: BSTART.SFU TRECIP, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | 0.75 -1.75 -3.5 | 3 -1.25 1.5}}
    run: BSTART.SFU TRECIP, TF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in HF32
    breaks: no-spare-gpr
    given: {tiles: {T#1: HF32 | 2 1.25 -3 | 0.75 3.5 -1.75}}
    run: BSTART.SFU TRECIP, HF32; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E5M2
    breaks: no-gpr-destination
    run: BSTART.SFU TRECIP, E5M2; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: E5M2 | -0.75 2.5 1.5 | 3 3.5 2}}
    run: BSTART.SFU TRECIP, E5M2; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in HF32
    given: {tiles: {T#1: HF32 | -1.75 3.5 1.25 | -1.5 3 0.75}}
    run: BSTART.SFU TRECIP, HF32; B.DATR HF32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | -2.5 -1.75 3 | -0.75 -2 -1.5}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in TF32
    given: {tiles: {T#1: TF32 | -2.5 -1.5 -3.5 | -1.25 0.5 -0.75}}
    run: BSTART.SFU TRECIP, TF32; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | 1.25 1.5 -0.75 | -3.5 3 -1.75}}
    run: BSTART.SFU TRECIP, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {tiles: {T#1: BF16 | -2.5 -1.75 -0.75 | 2 -3.5 -1.5}}
    run: BSTART.SFU TRECIP, BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
