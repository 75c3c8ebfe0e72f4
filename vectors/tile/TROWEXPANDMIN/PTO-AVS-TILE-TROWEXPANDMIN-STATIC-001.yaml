id: PTO-AVS-TILE-TROWEXPANDMIN-STATIC-001
summary: "TROWEXPANDMIN: selector, bindings, attributes"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -36 56 30 | -46 -59 53, U#1: S16 | 13 | -50}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -36 13 13 | -50 -59 -50}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -36 56 30 | -46 -59 53, N#1: S16 pe_mask=0100 | 13 | -50}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -36 13 13 | -50 -59 -50}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4e
    breaks: selector-assigned
    run: BSTART.TEPL 2, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in FP32
    breaks: bindings-packed
    given: {tiles: {T#1: FP32 | 3 -2.5 3.5 | 2 -0.5 -1.25, U#1: FP32 | -2.5 | -2}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 44 46 10 | 2 32 21, U#1: U16 | 33 | 42}}
    run: BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {T#1: FP16 | 3.5 -3 -1.5 | 0.75 2 1.25, U#1: FP16 | 2.5 | 3.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | -7 56 4 | -11 -51 -53, U#1: S16 | -47 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U32
    breaks: no-ior
    given: {tiles: {T#1: U32 | 11 16 50 | 45 54 53, U#1: U32 | 27 | 45}}
    run: BSTART.SFU TROWEXPANDMIN, U32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {tiles: {T#1: E4M3 | 2.5 -0.5 -3 | 1.25 1.75 1.5, U#1: E4M3 | 0.5 | 1.75}}
    run: BSTART.SFU TROWEXPANDMIN, E4M3; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in E5M2
    given: {tiles: {T#1: E5M2 | -2.5 -2 0.75 | -0.5 3.5 -3, U#1: E5M2 | 2 | -1.75}}
    run: BSTART.SFU TROWEXPANDMIN, E5M2; B.DATR E5M2, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 7 27 19 | 59 37 11, U#1: U32 | 40 | 35}}
    run: BSTART.SFU TROWEXPANDMIN, U32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {tiles: {T#1: FP16 | -1.25 -3 0.5 | -2 1.5 -0.75, U#1: FP16 | -1.75 | -3.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {tiles: {T#1: U8 | 55 56 29 | 53 36 15, U#1: U8 | 25 | 15}}
    run: BSTART.SFU TROWEXPANDMIN, U8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 | 58 9 57 | 14 47 30, U#1: U16 | 9 | 46}}
    run: BSTART.SFU TROWEXPANDMIN, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
