id: PTO-AVS-TILE-TCMP-STATIC-001
summary: "TCMP: selector, bindings, attributes"
instruction: TCMP
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -38 56 -19 | -4 -39 22, U#1: S16 | 47 -30 -53 | -57 39 -22}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 1 1 | 1 0 1}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: S16 pe_mask=0100 | 47 -30 -53 | -57 39 -22
        N#1: S16 pe_mask=0100 | -38 56 -19 | -4 -39 22
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pe_mask=0100 pad=0 | 0 1 1 | 1 0 1}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x05
    run: BSTART.TEPL 0, 5, S16
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in S16
    given: {tiles: {T#1: S16 | -9 -26 38 | 54 5 -55, U#1: S16 | -52 22 33 | 11 14 -31}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in E5M2
    given: {tiles: {T#1: E5M2 | -3 -1.25 0.75 | 1.5 3.5 1.75, U#1: E5M2 | 1.5 1.25 -1.75 | -3.5 -0.75 0.5}}
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in HF32
    breaks: bindings-packed
    given: {tiles: {T#1: HF32 | 1.75 3 0.5 | -1.25 -0.75 2, U#1: HF32 | 1.75 -0.5 -3.5 | 1.5 -2.5 2}}
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S8
    breaks: destination-count
    given: {tiles: {T#1: S8 | 19 -33 -39 | 11 37 28, U#1: S8 | -8 -35 18 | 25 5 13}}
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP32
    breaks: final-iot-last
    given: {tiles: {T#1: FP32 | -1.5 -2 1.25 | -3 -0.75 0.5, U#1: FP32 | -0.75 -2 -2.5 | 1.5 -1.25 3.5}}
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | 0.75 2 3 | -0.5 1.5 1.75, U#1: TF32 | 2.5 -1.25 -3 | -2 -0.5 -0.75}}
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U8
    breaks: no-ior
    given: {tiles: {T#1: U8 | 26 23 5 | 28 27 10, U#1: U8 | 37 36 12 | 33 20 27}}
    run: BSTART.VEC TCMP, U8; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP16
    given: {tiles: {T#1: FP16 | -1.5 1.75 -0.75 | 2.5 -0.5 1.25, U#1: FP16 | -1.5 0.5 1.75 | -3 -0.75 -1.25}}
    run: BSTART.VEC TCMP, FP16; B.DATR ND2NZ, Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | -3.5 1.75 1.5 | -0.75 3 0.5, U#1: FP32 | 2 -0.75 3.5 | -3 -0.5 -1.75}}
    run: BSTART.VEC TCMP, FP32; B.DATR FP32, Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {tiles: {T#1: BF16 | -3 -2.5 0.75 | 0.5 2 -1.25, U#1: BF16 | -1.75 -3.5 -1.5 | 1.25 3 2}}
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, LE, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U64
    given: {tiles: {T#1: U64 | 44 45 15 | 25 34 7, U#1: U64 | 52 29 31 | 17 44 25}}
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LE, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in TF32
    given: {tiles: {T#1: TF32 | -0.5 -1.25 2 | 1.5 -2.5 -3, U#1: TF32 | -0.75 -1.5 -3.5 | 1.25 -0.5 -3}}
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, GE, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
