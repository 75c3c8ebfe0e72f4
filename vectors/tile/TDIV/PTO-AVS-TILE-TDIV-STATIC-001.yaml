id: PTO-AVS-TILE-TDIV-STATIC-001
summary: "TDIV: selector, bindings, attributes"
instruction: TDIV
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -31 -22 52 | 50 27 -56, U#1: S16 | 45 40 8 | -24 10 -3}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 6 | -2 2 18}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -31 -22 52 | 50 27 -56, N#1: S16 pe_mask=0100 | 45 40 8 | -24 10 -3}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 0 0 6 | -2 2 18}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP16
    given: {tiles: {T#1: FP16 | -1.25 3.5 -2.5 | 3 -1.75 0.75, U#1: FP16 | 2.5 -1.75 -0.5 | 2 1.25 -3.5}}
    run: BSTART.SFU TDIV, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U32
    given: {tiles: {T#1: U32 | 56 6 48 | 2 21 57, U#1: U32 | 2 9 47 | 15 3 4}}
    run: BSTART.SFU TDIV, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {tiles: {T#1: U64 | 37 38 18 | 55 34 6, U#1: U64 | 32 50 48 | 19 22 30}}
    run: BSTART.SFU TDIV, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | -53 -6 3 | -49 -33 57, U#1: S32 | -58 2 12 | 43 17 7}}
    run: BSTART.SFU TDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {T#1: E5M2 | 3.5 1.75 2.5 | 0.75 2 3, U#1: E5M2 | 1.5 -3.5 -2 | -0.5 -1.75 0.75}}
    run: BSTART.SFU TDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | 17 -51 -35 | -23 13 49, U#1: S16 | -26 16 -41 | 45 -4 31}}
    run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in TF32
    breaks: no-spare-gpr
    given: {tiles: {T#1: TF32 | -3.5 -1.25 2.5 | 0.75 -3 -0.5, U#1: TF32 | -3 -1.75 -2 | 2.5 -3.5 1.5}}
    run: BSTART.SFU TDIV, TF32; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in HF32
    breaks: no-gpr-destination
    given: {tiles: {T#1: HF32 | -3 -2.5 -1.75 | 1.25 -3.5 -1.5, U#1: HF32 | -1.75 -1.25 3 | 2 -2.5 3.5}}
    run: BSTART.SFU TDIV, HF32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP64
    given: {tiles: {T#1: FP64 | 0.5 3.5 1.25 | -3 0.75 -1.75, U#1: FP64 | -1.75 2 0.5 | 2.5 1.5 -0.75}}
    run: BSTART.SFU TDIV, FP64; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -1.5 3 | 1.75 1.25 -0.5, U#1: E5M2 | -0.75 1.5 -3 | 2.5 -0.5 -3.5}}
    run: BSTART.SFU TDIV, E5M2; B.DATR E5M2, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {T#1: BF16 | 2 3.5 -3 | 1.25 2.5 -0.5, U#1: BF16 | 3.5 -1.25 1.75 | -1.5 3 -2}}
    run: BSTART.SFU TDIV, BF16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {tiles: {T#1: FP16 | -1.5 0.5 3 | -3.5 -2.5 0.75, U#1: FP16 | -2 -1.5 -3 | -2.5 3.5 -1.75}}
    run: BSTART.SFU TDIV, FP16; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | 0.75 -0.5 -2 | 1.25 -1.75 2.5, U#1: FP32 | -1.5 0.75 -2 | -0.5 -3.5 -3}}
    run: BSTART.SFU TDIV, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {tiles: {T#1: S32 | -52 -45 -30 | 31 -15 -54, U#1: S32 | 26 -33 -51 | 36 28 -34}}
    run: BSTART.SFU TDIV, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
