id: PTO-AVS-TILE-TCOLEXPANDMAX-STATIC-001
summary: "TCOLEXPANDMAX: selector, bindings, attributes"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 57 51 25 | -7 28 46, U#1: S16 | -33 25 -59}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 57 51 25 | -7 28 46}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -33 25 -59, N#1: S16 pe_mask=0100 | 57 51 25 | -7 28 46}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 57 51 25 | -7 28 46}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x19
    run: BSTART.TEPL 0, 25, S16
  - name: selector 0x79
    run: BSTART.TEPL 3, 25, S16
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in FP16
    breaks: bindings-packed
    given: {tiles: {T#1: FP16 | 0.5 1.5 -0.75 | 3.5 3 -1.75, U#1: FP16 | 2 -1.75 -2.5}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S8
    breaks: destination-count
    given: {tiles: {T#1: S8 | -14 -31 37 | -48 54 44, U#1: S8 | 14 42 -40}}
    run: BSTART.SFU TCOLEXPANDMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S16
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | 45 27 -11 | -51 -47 -39, U#1: S16 | -36 25 -48}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 1.5 3.5 -0.75 | 2.5 -1.25 -0.5, U#1: HF32 | -3 1.25 -2.5}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U32
    breaks: no-ior
    given: {tiles: {T#1: U32 | 37 54 40 | 4 7 59, U#1: U32 | 37 56 57}}
    run: BSTART.SFU TCOLEXPANDMAX, U32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U32
    given: {tiles: {T#1: U32 | 56 7 23 | 32 40 28, U#1: U32 | 57 20 39}}
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U16
    given: {tiles: {T#1: U16 | 6 27 36 | 24 39 44, U#1: U16 | 45 49 51}}
    run: BSTART.SFU TCOLEXPANDMAX, U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in S32
    given: {tiles: {T#1: S32 | -39 21 28 | 49 -11 6, U#1: S32 | 36 -37 -8}}
    run: BSTART.SFU TCOLEXPANDMAX, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {tiles: {T#1: S16 | -46 -55 -13 | 16 -33 -43, U#1: S16 | -44 6 -29}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | -1.5 -1.25 2.5 | -3 2 -0.75, U#1: FP16 | -1.25 -3 -0.75}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {tiles: {T#1: U8 | 58 19 41 | 4 27 8, U#1: U8 | 58 27 23}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
