id: PTO-AVS-TILE-TSQRT-STATIC-001
summary: "TSQRT: selector, bindings, attributes"
instruction: TSQRT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | 3 2 1.25 | 1.75 1.5 2.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.732 1.414 1.118 | 1.323 1.225 1.581}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | 3 2 1.25 | 1.75 1.5 2.5}}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP16 pe_mask=0100 | 1.732 1.414 1.118 | 1.323 1.225 1.581}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x05
    run: BSTART.TEPL 0, 5, FP16
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, FP16
  - name: selector 0x35
    run: BSTART.TEPL 1, 21, FP16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: FP16 | 2 0.75 0.5 | 3.5 1.5 1.25}}
  cases:
  - name: a source too many, in FP16
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in E5M2
    given: {tiles: {T#1: E5M2 | 1.75 2 1.25 | 0.75 0.5 2.5}}
    run: BSTART.SFU TSQRT, E5M2; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in BF16
    breaks: destination-count
    given: {tiles: {T#1: BF16 | 0.5 3.5 0.75 | 3 1.25 2}}
    run: BSTART.SFU TSQRT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in TF32
    breaks: destination-count
    given: {tiles: {T#1: TF32 | 1.75 0.75 1.5 | 3.5 0.5 3}}
    run: BSTART.SFU TSQRT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP32
    breaks: final-iot-last
    given: {tiles: {T#1: FP32 | 1.75 2 3.5 | 0.5 2.5 3}}
    run: BSTART.SFU TSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 2.5 0.5 2 | 1.5 3.5 0.75}}
    run: BSTART.SFU TSQRT, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given: {tiles: {T#1: E4M3 | 1.5 1.75 0.5 | 1.25 2.5 2}}
    run: BSTART.SFU TSQRT, E4M3; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {tiles: {T#1: E4M3 | 0.75 3 0.5 | 2 2.5 1.25}}
    run: BSTART.SFU TSQRT, E4M3; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | 3 1.75 2.5 | 2 1.5 3.5}}
    run: BSTART.SFU TSQRT, FP32; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | 1.25 2 3.5 | 0.75 2.5 0.5}}
    run: BSTART.SFU TSQRT, FP64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | 1.5 3 1.25 | 2 1.75 0.75}}
    run: BSTART.SFU TSQRT, HF32; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | 1.75 1.25 0.5 | 1.5 0.75 2}}
    run: BSTART.SFU TSQRT, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: FP16 | 2.5 1.75 2 | 3 0.5 1.25}}
    run: BSTART.SFU TSQRT, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
