id: PTO-AVS-TILE-TPARTMUL-STATIC-001
summary: "TPARTMUL: selector, bindings, attributes"
instruction: TPARTMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -45 -41 58 | 23 -14 15, U#1: S16 shape=16x4 | 49 39}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -2205 -1599 58 | 23 -14 15}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 shape=16x4 pe_mask=0100 | 49 39, M#1: S16 pe_mask=0100 | -45 -41 58 | 23 -14 15}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -2205 -1599 58 | 23 -14 15}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x32
    run: BSTART.TEPL 1, 18, S16
  - name: selector 0x76
    run: BSTART.TEPL 3, 22, S16
  - name: selector 0x7a
    run: BSTART.TEPL 3, 26, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: BF16 | 2.5 0.75 -1.75 | 1.5 3 -1.25, U#1: BF16 shape=16x4 | -2.5 | 1.75}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U32
    given: {tiles: {T#1: U32 shape=8x4 | 19 28, U#1: U32 | 45 52 54 | 8 37 38}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | -1.5 0.5 0.75 | 2 -1.75 -2.5, U#1: FP32 | 0.5 1.5 3 | -0.75 -3.5 1.75}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U8
    breaks: destination-count
    given: {tiles: {T#1: U8 | 38 53 44 | 31 23 2, U#1: U8 | 56 11 29 | 42 25 47}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {T#1: FP16 | -3 0.75 -3.5 | 1.75 2.5 2, U#1: FP16 shape=16x4 | 3.5}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 shape=32x4 | -16, U#1: S8 | -20 -6 27 | -5 56 -14}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in BF16
    breaks: no-ior
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S32
    given: {tiles: {T#1: S32 | 34 -37 -3 | -31 -33 -56, U#1: S32 | 6 18 -51 | -57 -9 52}}
    run: BSTART.SFU TPARTMUL, S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    given: {tiles: {T#1: FP16 | 0.5 -3 -0.75 | -2 -3.5 1.75, U#1: FP16 | 3 -3.5 1.75 | 1.5 -2.5 -0.75}}
    run: BSTART.SFU TPARTMUL, FP16; B.DATR FP16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in U8
    given: {tiles: {T#1: U8 | 20 17 31 | 29 26 16, U#1: U8 shape=32x4 | 11 36 | 39 9}}
    run: BSTART.SFU TPARTMUL, U8; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP32
    given: {tiles: {T#1: FP32 | -1.25 -2 -0.5 | -2.5 -3.5 -3, U#1: FP32 shape=8x4 | 3}}
    run: BSTART.SFU TPARTMUL, FP32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 shape=8x4 | 30 17, U#1: U32 | 17 11 24 | 50 37 3}}
    run: BSTART.SFU TPARTMUL, U32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S16
    given: {tiles: {T#1: S16 shape=16x4 | -2, U#1: S16 | 39 54 -2 | 37 13 -34}}
    run: BSTART.SFU TPARTMUL, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 shape=16x4 | 25 45, U#1: U16 | 46 42 43 | 23 44 40}}
    run: BSTART.SFU TPARTMUL, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with nothing, in BF16
    breaks: no-datr
    given: {tiles: {T#1: BF16 | -3 1.25 -3.5 | 0.75 1.75 0.5, U#1: BF16 shape=16x4 | -1.75 | -2}}
    run: BSTART.SFU TPARTMUL, BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
