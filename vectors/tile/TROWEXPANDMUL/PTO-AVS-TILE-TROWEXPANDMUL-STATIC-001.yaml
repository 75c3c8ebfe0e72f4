id: PTO-AVS-TILE-TROWEXPANDMUL-STATIC-001
summary: "TROWEXPANDMUL: selector, bindings, attributes"
instruction: TROWEXPANDMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 9 -26 -59 | -6 -24 -36, U#1: S16 | 36 | 17}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 324 -936 -2124 | -102 -408 -612}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | 36 | 17, N#1: S16 pe_mask=0100 | 9 -26 -59 | -6 -24 -36}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 324 -936 -2124 | -102 -408 -612}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4f
    breaks: selector-assigned
    run: BSTART.TEPL 2, 15, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {tiles: {T#1: U64 | 3 49 38 | 45 44 19, U#1: U64 | 34 | 2}}
    run: BSTART.SFU TROWEXPANDMUL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | -2.5 3 -3.5 | 0.5 1.75 -0.75, U#1: FP32 | 0.75 | 1.5}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in HF32
    breaks: final-iot-last
    given: {tiles: {T#1: HF32 | -2.5 -3 2 | 1.5 0.5 -3.5, U#1: HF32 | -1.75 | -3.5}}
    run: BSTART.SFU TROWEXPANDMUL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | 12 -24 8 | -11 7 -44, U#1: S16 | 16 | 3}}
    run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in S8
    breaks: no-ior
    given: {tiles: {T#1: S8 | -55 28 -57 | 37 54 32, U#1: S8 | 15 | 54}}
    run: BSTART.SFU TROWEXPANDMUL, S8; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP32
    given: {tiles: {T#1: FP32 | 1.75 -3 -2.5 | 1.25 0.5 -2, U#1: FP32 | 1.5 | -2}}
    run: BSTART.SFU TROWEXPANDMUL, FP32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | 38 -27 -37 | 9 39 -53, U#1: S64 | -10 | 47}}
    run: BSTART.SFU TROWEXPANDMUL, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | -1.75 1.5 -3.5 | -0.5 -1.25 0.75, U#1: E5M2 | 3.5 | 2.5}}
    run: BSTART.SFU TROWEXPANDMUL, E5M2; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {tiles: {T#1: S16 | -32 -10 -56 | 17 36 -57, U#1: S16 | 6 | 26}}
    run: BSTART.SFU TROWEXPANDMUL, S16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | -1.25 -1.75 0.75 | -0.5 -3.5 -2.5, U#1: FP16 | -2.5 | -0.75}}
    run: BSTART.SFU TROWEXPANDMUL, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given: {tiles: {T#1: HF32 | -2 -1.25 -1.75 | -3 3.5 2.5, U#1: HF32 | -1.5 | -3.5}}
    run: BSTART.SFU TROWEXPANDMUL, HF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
