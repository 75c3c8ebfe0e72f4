id: PTO-AVS-TILE-TTRANS-STATIC-001
summary: "TTRANS: selector, bindings, attributes"
instruction: TTRANS
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 2 12 -43 | -15 -41 -55}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 2 -15 | 12 -41 | -43 -55}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 2 12 -43 | -15 -41 -55}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 2 -15 | 12 -41 | -43 -55}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x2e
    run: BSTART.TEPL 1, 14, S16
  - name: selector 0x4e
    run: BSTART.TEPL 2, 14, S16
  - name: selector 0x7e
    run: BSTART.TEPL 3, 30, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E2M3
    given: {tiles: {T#1: E2M3 | 2.5 1.25 -3 | -1.5 3.5 1.75}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 2, 3, 2; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U32
    given: {tiles: {T#1: U32 | 43 18 3 | 14 45 25}}
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 2, 3, 2; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | -3 2 1.75 | -0.75 -2.5 3.5}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in E3M2
    breaks: destination-count
    given: {tiles: {T#1: E3M2 | -1.5 -2.5 0.75 | -1.75 -2 -3.5}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in HF32
    breaks: final-iot-last
    given: {tiles: {T#1: HF32 | 1.25 3 -2.5 | 1.5 1.75 -0.75}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP16
    breaks: no-shared-binding
    given: {tiles: {T#1: FP16 | -2.5 -0.5 -3 | -3.5 1.5 -0.75}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 2, 3, 2; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E5M2
    breaks: no-spare-gpr
    given: {tiles: {T#1: E5M2 | -2.5 -0.75 1.75 | 2 -3 -3.5}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 2, 3, 2; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E2M1X2
    breaks: no-gpr-destination
    given: {tiles: {T#1: E2M1X2 | -1 2 -1.5 | -1 2 -3}}
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 2, 3, 2; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 23 39 37 | 10 29 28}}
    run: BSTART.SFU TTRANS, U64; B.DATR U64, Zero; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in HF32
    given: {tiles: {T#1: HF32 | -0.75 -2 1.75 | -1.5 3 -1.25}}
    run: BSTART.SFU TTRANS, HF32; B.DATR Max; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S64
    given: {tiles: {T#1: S64 | -44 45 42 | -43 33 9}}
    run: BSTART.SFU TTRANS, S64; B.DATR Zero, LT; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 | 36 7 2 | 34 56 15}}
    run: BSTART.SFU TTRANS, U32; B.DATR Zero, RTM; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in HiF8
    given: {tiles: {T#1: HiF8 | 2.5 3 1.5 | -2 -1.25 0.5}}
    run: BSTART.SFU TTRANS, HiF8; B.DATR Zero, sat; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {tiles: {T#1: BF16 | 3.5 -0.5 2.5 | 1.25 1.75 1.5}}
    run: BSTART.SFU TTRANS, BF16; B.DATR Zero, canonicalize; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
