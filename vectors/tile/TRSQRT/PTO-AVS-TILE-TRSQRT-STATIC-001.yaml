id: PTO-AVS-TILE-TRSQRT-STATIC-001
summary: "TRSQRT: selector, bindings, attributes"
instruction: TRSQRT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | 1.25 0.75 2 | 3.5 1.75 1.5}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.8945 1.154 0.707 | 0.5347 0.756 0.8164}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | 1.25 0.75 2 | 3.5 1.75 1.5}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 ulps=1 | 0.8945 1.154 0.707 | 0.5347 0.756 0.8164}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x1e
    run: BSTART.TEPL 0, 30, FP16
  - name: selector 0x36
    run: BSTART.TEPL 1, 22, FP16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: HF32 | 3 3.5 0.5 | 2 1.5 2.5}}
  cases:
  - name: a source too many, in HF32
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 1.75 0.5 0.75 | 1.5 2 1.25}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in E4M3
    breaks: destination-count
    given: {tiles: {T#1: E4M3 | 3.5 1.25 2 | 1.75 0.75 2.5}}
    run: BSTART.SFU TRSQRT, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in TF32
    breaks: destination-count
    given: {tiles: {T#1: TF32 | 2.5 2 0.75 | 1.5 3 3.5}}
    run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {T#1: E5M2 | 3 0.5 2 | 1.25 0.75 2.5}}
    run: BSTART.SFU TRSQRT, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {tiles: {T#1: FP64 | 0.75 0.5 3 | 1.5 1.75 2}}
    run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP32
    breaks: no-spare-gpr
    given: {tiles: {T#1: FP32 | 1.25 3.5 1.75 | 0.75 1.5 2}}
    run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in HF32
    breaks: no-gpr-destination
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in FP64
    given: {tiles: {T#1: FP64 | 0.5 3 1.5 | 0.75 3.5 1.25}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | 2 3 1.25 | 0.75 0.5 1.75}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | 1.5 1.25 3 | 3.5 2 0.5}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 2.5 3 | 2 1.5 0.5}}
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | 0.75 2 3.5 | 2.5 1.5 1.25}}
    run: BSTART.SFU TRSQRT, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given: {tiles: {T#1: HF32 | 0.5 1.75 2 | 3.5 0.75 1.5}}
    run: BSTART.SFU TRSQRT, HF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
