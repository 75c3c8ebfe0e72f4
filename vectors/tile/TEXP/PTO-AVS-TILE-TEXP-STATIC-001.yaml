id: PTO-AVS-TILE-TEXP-STATIC-001
summary: "TEXP: selector, bindings, attributes"
instruction: TEXP
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | 2.5 -1.25 -2 | -1.5 -3.5 -0.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 12.18 0.2866 0.1354 | 0.2231 0.0302 0.6064}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | 2.5 -1.25 -2 | -1.5 -3.5 -0.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 ulps=1 | 12.18 0.2866 0.1354 | 0.2231 0.0302 0.6064}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x32
    breaks: selector-assigned
    run: BSTART.TEPL 1, 18, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: E4M3 | 1.25 -0.75 -1.5 | -2 -2.5 3}}
  cases:
  - name: a source too many, in E4M3
    run: BSTART.SFU TEXP, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in HF32
    given: {tiles: {T#1: HF32 | -3.5 -1.25 2 | -1.75 -3 -2.5}}
    run: BSTART.SFU TEXP, HF32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in TF32
    breaks: destination-count
    given: {tiles: {T#1: TF32 | -3 2 0.5 | 0.75 1.5 3.5}}
    run: BSTART.SFU TEXP, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in BF16
    breaks: destination-count
    given: {tiles: {T#1: BF16 | -1.5 3.5 2.5 | -0.5 -1.25 -0.75}}
    run: BSTART.SFU TEXP, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP64
    breaks: final-iot-last
    given: {tiles: {T#1: FP64 | -2.5 2 0.75 | 1.5 -1.75 3}}
    run: BSTART.SFU TEXP, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | -1.75 -3 -3.5 | -1.25 0.5 2.5}}
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP16
    breaks: no-spare-gpr
    given: {tiles: {T#1: FP16 | -2 3.5 -0.75 | -2.5 1.5 1.25}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E4M3
    breaks: no-gpr-destination
    run: BSTART.SFU TEXP, E4M3; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in HF32
    given: {tiles: {T#1: HF32 | 1.75 2.5 1.5 | 1.25 2 0.75}}
    run: BSTART.SFU TEXP, HF32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | 3.5 -0.75 1.75 | -0.5 3 -2}}
    run: BSTART.SFU TEXP, FP32; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | -2 -3 1.75 | -0.5 -0.75 3.5}}
    run: BSTART.SFU TEXP, E5M2; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in TF32
    given: {tiles: {T#1: TF32 | -0.5 0.75 -1.75 | 3 1.5 2.5}}
    run: BSTART.SFU TEXP, TF32; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in BF16
    given: {tiles: {T#1: BF16 | -1.5 -2 -2.5 | 0.75 -3 -0.5}}
    run: BSTART.SFU TEXP, BF16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP64
    given: {tiles: {T#1: FP64 | -2.5 -3 -2 | -1.5 0.75 1.25}}
    run: BSTART.SFU TEXP, FP64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
