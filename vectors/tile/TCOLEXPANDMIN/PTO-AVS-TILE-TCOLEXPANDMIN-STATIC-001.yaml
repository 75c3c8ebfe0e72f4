id: PTO-AVS-TILE-TCOLEXPANDMIN-STATIC-001
summary: "TCOLEXPANDMIN: selector, bindings, attributes"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -25 28 22 | -16 10 27, U#1: S16 | -11 -19 47}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -25 -19 22 | -16 -19 27}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -25 28 22 | -16 10 27, M#1: S16 pe_mask=0100 | -11 -19 47}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -25 -19 22 | -16 -19 27}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5e
    run: BSTART.TEPL 2, 30, S16
  - name: selector 0x7a
    run: BSTART.TEPL 3, 26, S16
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
    given: {tiles: {T#1: FP64 | -1.25 -1.5 0.5 | 3 -3.5 2, U#1: FP64 | -2 1.25 1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | -21 -42 30 | 23 35 46, U#1: S32 | -24 -46 -38}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U64
    breaks: final-iot-last
    given: {tiles: {T#1: U64 | 23 48 49 | 11 47 24, U#1: U64 | 47 26 38}}
    run: BSTART.SFU TCOLEXPANDMIN, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | -37 -34 -56 | 36 45 -21, U#1: S16 | 41 -43 58}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in FP16
    breaks: no-ior
    given: {tiles: {T#1: FP16 | 0.5 0.75 1.5 | -1.75 -2 -3.5, U#1: FP16 | 3 0.75 1.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP64
    given: {tiles: {T#1: FP64 | -2 -2.5 0.5 | 1.75 1.5 -3, U#1: FP64 | -1.25 0.75 -2.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | -3.5 -3 1.75 | 1.5 -0.75 -2, U#1: BF16 | -2 -3 0.5}}
    run: BSTART.SFU TCOLEXPANDMIN, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {tiles: {T#1: U16 | 24 40 39 | 23 50 41, U#1: U16 | 42 54 45}}
    run: BSTART.SFU TCOLEXPANDMIN, U16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in TF32
    given: {tiles: {T#1: TF32 | -2 1.75 -3 | 0.75 -1.5 1.25, U#1: TF32 | -1.25 2 -0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, TF32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | 2 -1.5 -1.75 | -0.5 0.75 -1.25, U#1: FP32 | -1.5 3.5 -2.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {tiles: {T#1: E4M3 | 2.5 -3.5 2 | -1.25 1.75 -0.75, U#1: E4M3 | -1.75 3 -1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
