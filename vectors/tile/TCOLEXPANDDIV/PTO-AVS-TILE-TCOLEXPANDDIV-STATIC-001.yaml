id: PTO-AVS-TILE-TCOLEXPANDDIV-STATIC-001
summary: "TCOLEXPANDDIV: selector, bindings, attributes"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -52 54 23 | 19 2 29, U#1: S16 | 42 37 -48}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -1 1 0 | 0 0 0}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -52 54 23 | 19 2 29, M#1: S16 pe_mask=0100 | 42 37 -48}}
    run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -1 1 0 | 0 0 0}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x78
    run: BSTART.TEPL 3, 24, S16
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in E5M2
    breaks: bindings-packed
    given: {tiles: {T#1: E5M2 | 1.75 2.5 1.25 | 1.5 3.5 -0.75, U#1: E5M2 | 2 0.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in U8
    breaks: destination-count
    given: {tiles: {T#1: U8 | 37 41 44 | 7 10 17, U#1: U8 | 23 56 58}}
    run: BSTART.SFU TCOLEXPANDDIV, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in E4M3
    breaks: final-iot-last
    given: {tiles: {T#1: E4M3 | -3.5 1.25 -1.75 | -3 1.5 2, U#1: E4M3 | 0.75 -2 1.25}}
    run: BSTART.SFU TCOLEXPANDDIV, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | -0.75 1.75 3 | -1.25 3.5 -2, U#1: FP32 | 1.75 -2 -1.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U64
    breaks: no-ior
    given: {tiles: {T#1: U64 | 30 47 49 | 46 50 5, U#1: U64 | 5 14 29}}
    run: BSTART.SFU TCOLEXPANDDIV, U64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP16
    given: {tiles: {T#1: FP16 | 0.75 -3.5 1.75 | 0.5 -2.5 1.25, U#1: FP16 | -2.5 -3.5 0.75}}
    run: BSTART.SFU TCOLEXPANDDIV, FP16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | -23 -5 -9 | 6 53 -39, U#1: S64 | 50 -15 -51}}
    run: BSTART.SFU TCOLEXPANDDIV, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {T#1: BF16 | -1.75 2 0.5 | 1.5 -2.5 -3, U#1: BF16 | -3 -0.75 2.5}}
    run: BSTART.SFU TCOLEXPANDDIV, BF16; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 | 12 35 10 | 6 30 3, U#1: U32 | 37 31 45}}
    run: BSTART.SFU TCOLEXPANDDIV, U32; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | -1.25 -3 -2 | -1.5 0.5 2.5, U#1: TF32 | 2.5 1.25 3.5}}
    run: BSTART.SFU TCOLEXPANDDIV, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP64
    given: {tiles: {T#1: FP64 | -1.25 2 0.5 | 0.75 1.75 2.5, U#1: FP64 | 3 -2.5 0.5}}
    run: BSTART.SFU TCOLEXPANDDIV, FP64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
