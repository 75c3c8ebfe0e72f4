id: PTO-AVS-TILE-TCOLEXPANDMUL-STATIC-001
summary: "TCOLEXPANDMUL: selector, bindings, attributes"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -53 4 8 | 49 52 37, U#1: S16 | -19 2 53}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 1007 8 424 | -931 104 1961}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -19 2 53, N#1: S16 pe_mask=0100 | -53 4 8 | 49 52 37}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 1007 8 424 | -931 104 1961}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5f
    run: BSTART.TEPL 2, 31, S16
  - name: selector 0x77
    run: BSTART.TEPL 3, 23, S16
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
    given: {tiles: {T#1: FP64 | 3.5 1.25 1.75 | 2.5 3 -0.75, U#1: FP64 | -0.75 2.5 -1.75}}
    run: BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 19 27 30 | 53 41 38, U#1: U16 | 25 51 58}}
    run: BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U8
    breaks: final-iot-last
    given: {tiles: {T#1: U8 | 54 20 49 | 43 16 40, U#1: U8 | 17 40 20}}
    run: BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 2.5 1.25 0.75 | 1.5 -2 -3.5, U#1: HF32 | 2.5 3 -0.75}}
    run: BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U64
    breaks: no-ior
    given: {tiles: {T#1: U64 | 53 51 49 | 18 9 17, U#1: U64 | 45 48 21}}
    run: BSTART.SFU TCOLEXPANDMUL, U64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in BF16
    given: {tiles: {T#1: BF16 | 0.5 -1.75 -2 | 3.5 -0.75 -1.25, U#1: BF16 | 3 0.75 -1.5}}
    run: BSTART.SFU TCOLEXPANDMUL, BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in HF32
    given: {tiles: {T#1: HF32 | -1.75 -3 -1.5 | 3.5 2 0.5, U#1: HF32 | -0.75 -3.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDMUL, HF32; B.DATR HF32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {tiles: {T#1: E4M3 | 3.5 2 0.75 | 2.5 1.75 -1.5, U#1: E4M3 | -2.5 3.5 0.75}}
    run: BSTART.SFU TCOLEXPANDMUL, E4M3; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {tiles: {T#1: S32 | 2 49 57 | -29 27 -33, U#1: S32 | -44 -11 -47}}
    run: BSTART.SFU TCOLEXPANDMUL, S32; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S16
    given: {tiles: {T#1: S16 | 26 53 8 | -46 -41 -15, U#1: S16 | 23 -34 22}}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: FP16 | 2.5 -3 -1.75 | 2 -3.5 -1.25, U#1: FP16 | 2 -1.75 3}}
    run: BSTART.SFU TCOLEXPANDMUL, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
