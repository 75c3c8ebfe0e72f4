id: PTO-AVS-TILE-TROWEXPANDSUB-STATIC-001
summary: "TROWEXPANDSUB: selector, bindings, attributes"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -10 -39 36 | 24 -4 27, U#1: S16 | 55 | -39}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -65 -94 -19 | 63 35 66}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 55 | -39, U#1: S16 pe_mask=0100 | -10 -39 36 | 24 -4 27}}
    run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -65 -94 -19 | 63 35 66}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4e
    breaks: selector-assigned
    run: BSTART.TEPL 2, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {tiles: {T#1: S32 | -48 -14 -3 | 40 21 54, U#1: S32 | -38 | -8}}
    run: BSTART.SFU TROWEXPANDSUB, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S64
    breaks: destination-count
    given: {tiles: {T#1: S64 | 36 -31 -45 | -13 4 -18, U#1: S64 | -24 | 9}}
    run: BSTART.SFU TROWEXPANDSUB, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in E4M3
    breaks: final-iot-last
    given: {tiles: {T#1: E4M3 | 2.5 -0.75 1.25 | -2 0.5 -3, U#1: E4M3 | -3 | -1.75}}
    run: BSTART.SFU TROWEXPANDSUB, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | -0.5 1.75 -1.5 | 3 0.75 -3.5, U#1: FP32 | -2.5 | 3}}
    run: BSTART.SFU TROWEXPANDSUB, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in TF32
    breaks: no-ior
    given: {tiles: {T#1: TF32 | -2.5 1.5 -3.5 | 0.75 2 -3, U#1: TF32 | 3 | -3.5}}
    run: BSTART.SFU TROWEXPANDSUB, TF32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {tiles: {T#1: S64 | -17 -50 -36 | -26 48 15, U#1: S64 | 57 | -13}}
    run: BSTART.SFU TROWEXPANDSUB, S64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | 3.5 1.25 2 | -0.75 0.5 -3, U#1: BF16 | 3 | 0.5}}
    run: BSTART.SFU TROWEXPANDSUB, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | 2.5 1.25 0.5 | 0.75 3 -3.5, U#1: FP64 | 2 | 1.75}}
    run: BSTART.SFU TROWEXPANDSUB, FP64; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U16
    given: {tiles: {T#1: U16 | 40 2 9 | 38 32 18, U#1: U16 | 34 | 45}}
    run: BSTART.SFU TROWEXPANDSUB, U16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {tiles: {T#1: S32 | -37 -12 -22 | 15 21 -49, U#1: S32 | 47 | 24}}
    run: BSTART.SFU TROWEXPANDSUB, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {tiles: {T#1: E5M2 | 3 0.5 -3.5 | -1.5 1.25 0.75, U#1: E5M2 | -3.5 | 2.5}}
    run: BSTART.SFU TROWEXPANDSUB, E5M2; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
