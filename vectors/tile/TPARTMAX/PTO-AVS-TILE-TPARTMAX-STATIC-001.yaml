id: PTO-AVS-TILE-TPARTMAX-STATIC-001
summary: "TPARTMAX: selector, bindings, attributes"
instruction: TPARTMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -22 17 -2 | -9 37 42, U#1: S16 shape=16x4 | -14 -29 | -32 42}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -14 17 -2 | -9 42 42}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: S16 shape=16x4 pe_mask=0100 | -14 -29 | -32 42
        N#1: S16 pe_mask=0100 | -22 17 -2 | -9 37 42
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -14 17 -2 | -9 42 42}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x33
    run: BSTART.TEPL 1, 19, S16
  - name: selector 0x77
    run: BSTART.TEPL 3, 23, S16
  - name: selector 0x7b
    run: BSTART.TEPL 3, 27, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: BF16 | 1.5 0.75 -0.5 | 2 1.25 -3, U#1: BF16 shape=16x4 | -0.75 -0.5}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in FP32
    given: {tiles: {T#1: FP32 | 3 3.5 -0.75 | -1.5 1.75 2.5, U#1: FP32 shape=8x4 | -0.75}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in U8
    breaks: destination-count
    given: {tiles: {T#1: U8 | 34 51 55 | 4 58 50, U#1: U8 shape=32x4 | 52}}
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 shape=8x4 | 18 -24, U#1: S32 | 17 -12 58 | -53 3 18}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given: {tiles: {T#1: U32 shape=8x4 | 24 13 | 10 38, U#1: U32 | 52 34 3 | 32 58 45}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | -33 18 -45 | -55 39 -37, U#1: S8 shape=32x4 | -6}}
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in BF16
    breaks: no-ior
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S8
    given: {tiles: {T#1: S8 | 49 44 -26, U#1: S8 | -34 28 26 | 54 37 14}}
    run: BSTART.SFU TPARTMAX, S8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U16
    given: {tiles: {T#1: U16 | 16 47 13 | 35 8 59, U#1: U16 shape=16x4 | 38 | 36}}
    run: BSTART.SFU TPARTMAX, U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 | 3, U#1: BF16 | -2 -1.5 -1.25 | 2.5 -3 1.75}}
    run: BSTART.SFU TPARTMAX, BF16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 55 42 43 | 10 2 57, U#1: U8 shape=32x4 | 35 58}}
    run: BSTART.SFU TPARTMAX, U8; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {tiles: {T#1: FP16 | -2 -3 2.5 | -1.75 1.25 -0.75, U#1: FP16 shape=16x4 | 2}}
    run: BSTART.SFU TPARTMAX, FP16; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | 2.5 1.75 1.5 | 0.75 3 -0.5, U#1: FP32 shape=8x4 | -2.5}}
    run: BSTART.SFU TPARTMAX, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {tiles: {T#1: S32 | 52 -35 59 | -24 30 -44, U#1: S32 shape=8x4 | -48}}
    run: BSTART.SFU TPARTMAX, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with nothing, in S16
    breaks: no-datr
    given: {tiles: {T#1: S16 | -48 -51 21 | 24 25 -42, U#1: S16 | -34 45 51}}
    run: BSTART.SFU TPARTMAX, S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
