id: PTO-AVS-TILE-TPARTADD-STATIC-001
summary: "TPARTADD: selector, bindings, attributes"
instruction: TPARTADD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -42 16 13 | -45 6 40, U#1: S16 shape=16x4 | -47}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -89 16 13 | -45 6 40}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -42 16 13 | -45 6 40, N#1: S16 shape=16x4 pe_mask=0100 | -47}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -89 16 13 | -45 6 40}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x31
    run: BSTART.TEPL 1, 17, S16
  - name: selector 0x61
    run: BSTART.TEPL 3, 1, S16
  - name: selector 0x75
    run: BSTART.TEPL 3, 21, S16
  - name: selector 0x79
    run: BSTART.TEPL 3, 25, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: BF16 | -3 -3.5 -1.25 | 0.75 1.5 -1.75, U#1: BF16 | 1.25 -3.5 0.75 | 1.5 -2.5 0.5}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U8
    given: {tiles: {T#1: U8 | 9 17 31 | 47 2 26, U#1: U8 shape=32x4 | 57 | 27}}
    run: BSTART.SFU TPARTADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S16
    breaks: destination-count
    given: {tiles: {T#1: S16 | 27 32 -30 | -9 14 -15, U#1: S16 | 39 -20 36 | -29 8 54}}
    run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 shape=16x4 | 29 39, U#1: U16 | 38 44 42 | 14 4 15}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in FP32
    breaks: final-iot-last
    given: {tiles: {T#1: FP32 | 2.5 1.5 -0.75 | 1.75 -1.25 -2, U#1: FP32 shape=8x4 | 1.25 | -2}}
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | 58 48 -8 | -25 -24 -46, U#1: S8 | 44 -59 -37 | -3 -28 -48}}
    run: BSTART.SFU TPARTADD, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: an empty B.IOR, in BF16
    breaks: no-ior
    run: BSTART.SFU TPARTADD, BF16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S8
    given: {tiles: {T#1: S8 | -10 23 41 | 54 -55 13, U#1: S8 shape=32x4 | -27 | 18}}
    run: BSTART.SFU TPARTADD, S8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {tiles: {T#1: S16 | -48 -20 -35 | -12 11 -34, U#1: S16 shape=16x4 | -45 32 | -39 -21}}
    run: BSTART.SFU TPARTADD, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in FP16
    given: {tiles: {T#1: FP16 | -0.75 -3 -1.25 | 2 -1.5 2.5, U#1: FP16 | 3.5 -0.5 -0.75 | 1.25 -2.5 -1.75}}
    run: BSTART.SFU TPARTADD, FP16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 20 36 54 | 43 41 47, U#1: U32 | 28 48 12 | 10 30 22}}
    run: BSTART.SFU TPARTADD, U32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 | 1.75 3.5, U#1: FP32 | 0.5 -3 -1.5 | -2.5 -1.75 -2}}
    run: BSTART.SFU TPARTADD, FP32; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {tiles: {T#1: S32 | 35 -23 -46, U#1: S32 | 28 -51 36 | -21 15 -14}}
    run: BSTART.SFU TPARTADD, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {tiles: {T#1: BF16 | 1.25 3 -3.5 | -0.75 1.5 -2, U#1: BF16 | -3.5 1.25 -1.5 | 0.5 1.75 -3}}
    run: BSTART.SFU TPARTADD, BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with nothing, in U8
    breaks: no-datr
    given: {tiles: {T#1: U8 | 44 13 4, U#1: U8 | 9 19 31 | 30 57 53}}
    run: BSTART.SFU TPARTADD, U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
