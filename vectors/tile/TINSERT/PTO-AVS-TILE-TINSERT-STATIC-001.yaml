id: PTO-AVS-TILE-TINSERT-STATIC-001
summary: "TINSERT: selector, bindings, attributes"
instruction: TINSERT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [version-specific]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 43 -23 12 | 35 -39 -2, U#1: S16 | -31 | 24}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 43 -23 -31 | 35 -39 24}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -31 | 24, N#1: S16 pe_mask=0100 | 43 -23 12 | 35 -39 -2}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT N#1, U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 43 -23 -31 | 35 -39 24}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x61
    breaks: selector-assigned
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  tags: [version-specific]
  breaks: source-count
  cases:
  - name: a source too many, in FP64
    given: {tiles: {T#1: FP64 | 3 0.5 -2.5 | 1.5 0.75 2, U#1: FP64 | -0.75 | -3.5}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 3.5 -1.5 -3 | -1.25 -0.5 0.75, U#1: FP16 | -2.5}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S4X2
    breaks: destination-count
    given: {tiles: {T#1: S4X2 | 4 -2 6 | 6 -2 3, U#1: S4X2 | -3}}
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in HF32
    breaks: destination-count
    given: {tiles: {T#1: HF32 | -3.5 3 -0.5 | -1.25 1.5 -1.75, U#1: HF32 | 0.75 | 2.5}}
    run: BSTART.SFU TINSERT, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in E2M3
    breaks: final-iot-last
    given: {tiles: {T#1: E2M3 | 1.5 -1.25 -2 | 2.5 0.5 1.75, U#1: E2M3 | 1.75}}
    run: BSTART.SFU TINSERT, E2M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | 0.75 0.5 3 | -3.5 1.25 2.5, U#1: TF32 | 0.75 | -1.5}}
    run: BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E8M0
    breaks: no-spare-gpr
    given: {tiles: {T#1: E8M0 | 2 2 4 | 1 0.5 4, U#1: E8M0 | 2 | 2}}
    run: BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in BF16
    breaks: no-gpr-destination
    given: {tiles: {T#1: BF16 | 3.5 -1.5 -0.5 | -3 -1.75 -1.25, U#1: BF16 | -2}}
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  tags: [version-specific]
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | -1.5 -3 -1.75 | 0.75 -2.5 0.5, U#1: BF16 | 3 | 2}}
    run: BSTART.SFU TINSERT, BF16; B.DATR BF16, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in HiF8
    given: {tiles: {T#1: HiF8 | 0.75 -3.5 2.5 | 0.5 -3 1.25, U#1: HiF8 | -2.5 | 3}}
    run: BSTART.SFU TINSERT, HiF8; B.DATR Null; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 28 42 19 | 4 48 39, U#1: U32 | 12}}
    run: BSTART.SFU TINSERT, U32; B.DATR Zero, LE; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.25 1.75 1.75 | -0.75 -1.5 -1.75, U#1: E1M2X2 | 0.5 | -1.5}}
    run: BSTART.SFU TINSERT, E1M2X2; B.DATR Zero, RTP; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in E3M2
    given: {tiles: {T#1: E3M2 | 0.75 1.75 2 | -3 0.5 -3.5, U#1: E3M2 | -0.75}}
    run: BSTART.SFU TINSERT, E3M2; B.DATR Zero, sat; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {tiles: {T#1: FP32 | -1.75 -3 2 | -0.75 -1.25 -2.5, U#1: FP32 | -3.5 | -1.5}}
    run: BSTART.SFU TINSERT, FP32; B.DATR Zero, canonicalize; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
