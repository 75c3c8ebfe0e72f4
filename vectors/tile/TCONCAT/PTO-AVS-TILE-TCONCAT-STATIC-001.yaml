id: PTO-AVS-TILE-TCONCAT-STATIC-001
summary: "TCONCAT: selector, bindings, attributes"
instruction: TCONCAT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 22 | -24, U#1: S16 | -7 -16 | 50 -9}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 22 -7 -16 | -24 50 -9}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 22 | -24, N#1: S16 pe_mask=0100 | -7 -16 | 50 -9}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 22 -7 -16 | -24 50 -9}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x61
    breaks: selector-assigned
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E2M3
    given: {tiles: {T#1: E2M3 | -1.75 -1.5 | 3 -2.5, U#1: E2M3 | 2 | 1.25}}
    run: BSTART.SFU TCONCAT, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | -2 1.5 | -3 1, U#1: E2M1X2 | -0.5 | -1}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S4X2
    breaks: destination-count
    given: {tiles: {T#1: S4X2 | -3 -2 | 3 5, U#1: S4X2 | -4 | -4}}
    run: BSTART.SFU TCONCAT, S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in S16
    breaks: destination-count
    given: {tiles: {T#1: S16 | 44 | -37, U#1: S16 | -14 57 | 16 -52}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in HF32
    breaks: final-iot-last
    given: {tiles: {T#1: HF32 | 3.5 | 0.75, U#1: HF32 | 0.5 1.25 | 2 3}}
    run: BSTART.SFU TCONCAT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in TF32
    breaks: no-shared-binding
    given: {tiles: {T#1: TF32 | 0.5 | 0.75, U#1: TF32 | -3 -1.25 | 2 -3.5}}
    run: BSTART.SFU TCONCAT, TF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E3M2
    breaks: no-spare-gpr
    given: {tiles: {T#1: E3M2 | 3.5 0.5 | 2.5 1.5, U#1: E3M2 | -1.25 | 3}}
    run: BSTART.SFU TCONCAT, E3M2; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP16 | -2.5 | 3, U#1: FP16 | -1.75 0.5 | -3.5 -0.75}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in HiF8
    given: {tiles: {T#1: HiF8 | -2 | -0.75, U#1: HiF8 | -2.5 1.5 | 1.25 -3.5}}
    run: BSTART.SFU TCONCAT, HiF8; B.DATR HiF8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in BF16
    given: {tiles: {T#1: BF16 | -0.5 0.75 | 1.25 -2, U#1: BF16 | 1.5 | 3.5}}
    run: BSTART.SFU TCONCAT, BF16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {tiles: {T#1: U64 | 27 | 12, U#1: U64 | 15 32 | 53 7}}
    run: BSTART.SFU TCONCAT, U64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U8
    given: {tiles: {T#1: U8 | 15 | 24, U#1: U8 | 12 46 | 29 57}}
    run: BSTART.SFU TCONCAT, U8; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 10 | 2, U#1: U16 | 13 21 | 18 15}}
    run: BSTART.SFU TCONCAT, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U4X2
    given: {tiles: {T#1: U4X2 | 6 | 3, U#1: U4X2 | 13 9 | 4 11}}
    run: BSTART.SFU TCONCAT, U4X2; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
