id: PTO-AVS-TILE-TSCATTER-STATIC-001
summary: "TSCATTER: selector, bindings, attributes"
instruction: TSCATTER
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -24 -20 48 | 16 59 56, U#1: S32 | 2 1 0 | 1 0 1}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 0 59 48 | 16 -20 56 | -24 0 0}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -24 -20 48 | 16 59 56, M#1: S32 pe_mask=0100 | 2 1 0 | 1 0 1}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT U#1, M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 pad=0 | 0 59 48 | 16 -20 56 | -24 0 0}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x30
    run: BSTART.TEPL 1, 16, S16
  - name: selector 0x78
    run: BSTART.TEPL 3, 24, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in HF32
    given: {tiles: {T#1: HF32 | -1.75 2.5 -0.75 | -1.5 3 3.5, U#1: U64 | 0 2 2 | 1 1 1}}
    run: BSTART.SFU TSCATTER, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | -24 -29 -3 | 15 40 -53, U#1: S16 | 0 0 2 | 1 1 1}}
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in E8M0
    breaks: destination-count
    given: {tiles: {T#1: E8M0 | 4 2 2 | 1 1 4, U#1: S64 | 2 0 1 | 0 1 0}}
    run: BSTART.SFU TSCATTER, E8M0; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U64
    breaks: destination-count
    given: {tiles: {T#1: U64 | 50 56 40 | 6 38 14, U#1: S32 | 2 2 2 | 1 0 1}}
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in E2M3
    breaks: final-iot-last
    given: {tiles: {T#1: E2M3 | -0.5 1.25 3.5 | 2 -2.5 -1.75, U#1: S32 | 1 1 2 | 0 2 1}}
    run: BSTART.SFU TSCATTER, E2M3; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {tiles: {T#1: FP64 | 3.5 -1.5 -0.5 | -1.75 2.5 3, U#1: U32 | 2 1 1 | 1 2 2}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 3, 3, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in BF16
    breaks: no-spare-gpr
    given: {tiles: {T#1: BF16 | -2 1.5 1.75 | -3 -0.5 2.5, U#1: S64 | 2 0 0 | 0 2 1}}
    run: BSTART.SFU TSCATTER, BF16; C.B.DIMI 3, 3, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in TF32
    breaks: no-gpr-destination
    given: {tiles: {T#1: TF32 | -0.75 2.5 -1.25 | 1.75 -1.5 3.5, U#1: U64 | 0 1 1 | 1 0 2}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 3, 3, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in FP16
    given: {tiles: {T#1: FP16 | 1.25 1.5 -2.5 | 3 0.75 0.5, U#1: S16 | 0 2 2 | 1 0 0}}
    run: BSTART.SFU TSCATTER, FP16; B.DATR FP16, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in U8
    given: {tiles: {T#1: U8 | 56 57 11 | 20 12 31, U#1: U64 | 0 2 0 | 1 0 2}}
    run: BSTART.SFU TSCATTER, U8; B.DATR Null; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E8M0
    given: {tiles: {T#1: E8M0 | 2 0.5 2 | 1 4 4, U#1: U32 | 0 2 1 | 2 0 2}}
    run: BSTART.SFU TSCATTER, E8M0; B.DATR Zero, LE; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | 1.25 -0.5 -3.5 | 1.5 -0.75 -3, U#1: U64 | 2 2 1 | 1 1 2}}
    run: BSTART.SFU TSCATTER, HF32; B.DATR Zero, RNA; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 5 43 13 | 35 42 26, U#1: U16 | 1 0 2 | 0 1 0}}
    run: BSTART.SFU TSCATTER, U16; B.DATR Zero, sat; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E2M3
    given: {tiles: {T#1: E2M3 | -1.5 3 3.5 | 1.75 1.25 0.75, U#1: S64 | 2 1 2 | 0 0 0}}
    run: BSTART.SFU TSCATTER, E2M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
