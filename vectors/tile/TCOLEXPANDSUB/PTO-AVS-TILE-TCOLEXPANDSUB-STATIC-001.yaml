id: PTO-AVS-TILE-TCOLEXPANDSUB-STATIC-001
summary: "TCOLEXPANDSUB: selector, bindings, attributes"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -7 51 -57 | 44 31 -17, U#1: S16 | -15 4 43}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 8 47 -100 | 59 27 -60}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -7 51 -57 | 44 31 -17, N#1: S16 pe_mask=0100 | -15 4 43}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 8 47 -100 | 59 27 -60}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5e
    run: BSTART.TEPL 2, 30, S16
  - name: selector 0x76
    run: BSTART.TEPL 3, 22, S16
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {tiles: {T#1: U64 | 3 40 26 | 18 36 5, U#1: U64 | 22 29 37}}
    run: BSTART.SFU TCOLEXPANDSUB, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | -2.5 -1.75 0.75 | 1.5 1.25 -0.5, U#1: FP32 | 0.5 3 -1.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S16
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | -7 3 -22 | -28 -24 -30, U#1: S16 | -32 -52 -25}}
    run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | -3 -0.5 -0.75 | 1.25 3.5 1.5, U#1: TF32 | 2 -3 0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, TF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in S8
    breaks: no-ior
    given: {tiles: {T#1: S8 | -48 27 18 | 17 6 -37, U#1: S8 | -23 50 47}}
    run: BSTART.SFU TCOLEXPANDSUB, S8; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S32
    given: {tiles: {T#1: S32 | 55 -17 -40 | 9 -38 -26, U#1: S32 | 13 55 -56}}
    run: BSTART.SFU TCOLEXPANDSUB, S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 2 -1.75 | 1.25 1.5 0.75, U#1: E5M2 | -1.75 2 0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, E5M2; B.DATR E5M2, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | 2.5 -1.25 3.5 | -3 -0.5 0.75, U#1: FP64 | 2 -0.75 -2.5}}
    run: BSTART.SFU TCOLEXPANDSUB, FP64; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {tiles: {T#1: BF16 | 0.5 -1.5 1.25 | 3 -2.5 3.5, U#1: BF16 | 3 -3.5 -1.5}}
    run: BSTART.SFU TCOLEXPANDSUB, BF16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | -2.5 1.75 0.75 | -2 -3.5 -1.5, U#1: FP16 | 3.5 -1.5 1.75}}
    run: BSTART.SFU TCOLEXPANDSUB, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {tiles: {T#1: FP32 | 2 -1.75 -1.5 | -2.5 1.25 -0.75, U#1: FP32 | 2 -3 -0.75}}
    run: BSTART.SFU TCOLEXPANDSUB, FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
