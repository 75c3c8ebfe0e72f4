id: PTO-AVS-TILE-TROWEXPANDMAX-STATIC-001
summary: "TROWEXPANDMAX: selector, bindings, attributes"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -26 40 -9 | 38 3 -2, U#1: S16 | 33 | -3}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 33 40 33 | 38 3 -2}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -26 40 -9 | 38 3 -2, M#1: S16 pe_mask=0100 | 33 | -3}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 33 40 33 | 38 3 -2}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x69
    breaks: selector-assigned
    run: BSTART.TEPL 3, 9, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in E4M3
    breaks: bindings-packed
    given: {tiles: {T#1: E4M3 | -1.75 -0.5 -1.25 | 1.5 -3.5 2.5, U#1: E4M3 | 0.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S64
    breaks: destination-count
    given: {tiles: {T#1: S64 | 27 56 48 | -19 -15 -53, U#1: S64 | 43 | -30}}
    run: BSTART.SFU TROWEXPANDMAX, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {T#1: E5M2 | 0.5 1.25 0.75 | 2.5 -2 -1.75, U#1: E5M2 | 1.25 | 0.5}}
    run: BSTART.SFU TROWEXPANDMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {tiles: {T#1: U16 | 3 30 7 | 28 46 23, U#1: U16 | 28 | 7}}
    run: BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in S8
    breaks: no-ior
    given: {tiles: {T#1: S8 | -6 -47 7 | -22 30 -8, U#1: S8 | 12 | 38}}
    run: BSTART.SFU TROWEXPANDMAX, S8; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {tiles: {T#1: S64 | 31 30 -25 | 21 -7 55, U#1: S64 | -27 | 30}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in HF32
    given: {tiles: {T#1: HF32 | -2.5 -2 -0.5 | 3.5 -0.75 1.25, U#1: HF32 | 2 | 2.5}}
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR HF32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -0.75 -1.25 | 1.5 -3 2.5, U#1: E5M2 | -3 | -0.75}}
    run: BSTART.SFU TROWEXPANDMAX, E5M2; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | -3 1.25 -0.75 | -3.5 -1.5 1.75, U#1: FP32 | -3.5 | 0.75}}
    run: BSTART.SFU TROWEXPANDMAX, FP32; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 28 26 25 | 2 38 57, U#1: U16 | 45 | 22}}
    run: BSTART.SFU TROWEXPANDMAX, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: FP16 | 3.5 3 -2.5 | 1.25 -1.5 -0.5, U#1: FP16 | 2 | -2.5}}
    run: BSTART.SFU TROWEXPANDMAX, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
