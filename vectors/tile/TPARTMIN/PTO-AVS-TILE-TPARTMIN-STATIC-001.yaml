id: PTO-AVS-TILE-TPARTMIN-STATIC-001
summary: "TPARTMIN: selector, bindings, attributes"
instruction: TPARTMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -52 -55 -57 | -25 50 -51, U#1: S16 | -52 -31 -9 | 27 -48 -14}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -52 -55 -57 | -25 -48 -51}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: S16 pe_mask=0100 | -52 -31 -9 | 27 -48 -14
        N#1: S16 pe_mask=0100 | -52 -55 -57 | -25 50 -51
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -52 -55 -57 | -25 -48 -51}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x34
    run: BSTART.TEPL 1, 20, S16
  - name: selector 0x75
    run: BSTART.TEPL 3, 21, S16
  - name: selector 0x76
    run: BSTART.TEPL 3, 22, S16
  - name: selector 0x7c
    run: BSTART.TEPL 3, 28, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: FP32 | 1.5 -1.75 3 | 1.25 0.5 -2.5, U#1: FP32 | -0.75 3 -1.5 | -0.5 1.25 2}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP32
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 1.75 3 -1.5 | -0.5 -3.5 -0.75, U#1: FP16 shape=16x4 | 1.25}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | -21 -30 27, U#1: S32 | -55 26 18 | 22 3 -7}}
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 shape=16x4 | 19 | 38, U#1: U16 | 3 42 22 | 59 18 34}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in BF16
    breaks: final-iot-last
    given: {tiles: {T#1: BF16 | 1.25 0.75 1.5 | 3 -1.75 -0.5, U#1: BF16 | -0.5 -3.5 0.75 | 3 1.25 2}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 shape=32x4 | 42 -8 | -14 -4, U#1: S8 | -11 -7 2 | -4 33 37}}
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in FP32
    breaks: no-ior
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S8
    given: {tiles: {T#1: S8 | -15 -34 -10 | -24 8 33, U#1: S8 shape=32x4 | -45}}
    run: BSTART.SFU TPARTMIN, S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | -0.5 0.75 -1.75 | 3.5 2.5 2, U#1: FP32 shape=8x4 | 0.5 1.5 | 1.75 3}}
    run: BSTART.SFU TPARTMIN, FP32; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in S32
    given: {tiles: {T#1: S32 shape=8x4 | 47 -7, U#1: S32 | 34 15 -16 | 21 2 47}}
    run: BSTART.SFU TPARTMIN, S32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {T#1: BF16 | 1.75 -1.25 0.75 | 3.5 1.5 -2, U#1: BF16 | -2.5 -3.5 -3}}
    run: BSTART.SFU TPARTMIN, BF16; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 shape=8x4 | 11 37 | 32 27, U#1: U32 | 6 3 14 | 2 33 34}}
    run: BSTART.SFU TPARTMIN, U32; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 | 2.5 2, U#1: FP16 | 0.75 1.25 2 | -0.5 -1.5 -3}}
    run: BSTART.SFU TPARTMIN, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | 19 -26 -14, U#1: S16 | -48 -28 11 | -56 58 -39}}
    run: BSTART.SFU TPARTMIN, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with nothing, in U8
    breaks: no-datr
    given: {tiles: {T#1: U8 | 30 47 53 | 28 23 37, U#1: U8 shape=32x4 | 21 | 30}}
    run: BSTART.SFU TPARTMIN, U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
