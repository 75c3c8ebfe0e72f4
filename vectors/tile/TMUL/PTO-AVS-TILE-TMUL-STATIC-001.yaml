id: PTO-AVS-TILE-TMUL-STATIC-001
summary: "TMUL: selector, bindings, attributes"
instruction: TMUL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 44 9 4 | 52 -2 -5, U#1: S16 | 13 -40 -15 | 28 -32 39}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 572 -360 -60 | 1456 64 -195}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 44 9 4 | 52 -2 -5, N#1: S16 pe_mask=0100 | 13 -40 -15 | 28 -32 39}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 572 -360 -60 | 1456 64 -195}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S8
    given: {tiles: {T#1: S8 | 2 6 40 | -52 -21 -29, U#1: S8 | -35 19 47 | -51 50 52}}
    run: BSTART.VEC TMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in E5M2
    given: {tiles: {T#1: E5M2 | -1.75 2.5 3.5 | -1.25 -3 0.75, U#1: E5M2 | 3 -2 1.25 | -0.75 -0.5 3.5}}
    run: BSTART.VEC TMUL, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {tiles: {T#1: U64 | 22 15 54 | 38 17 47, U#1: U64 | 45 20 53 | 3 47 16}}
    run: BSTART.VEC TMUL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | -1.5 1.75 -0.5 | 2 3 1.25, U#1: FP16 | 1.5 3 0.75 | 2.5 1.25 1.75}}
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in FP64
    breaks: final-iot-last
    given: {tiles: {T#1: FP64 | -0.75 -2.5 1.25 | -3 2 -3.5, U#1: FP64 | -3.5 -1.75 1.25 | 3 -0.75 -0.5}}
    run: BSTART.VEC TMUL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | 0.75 -3.5 3 | 2.5 1.25 -2, U#1: FP32 | -1.75 0.5 1.25 | -2.5 -3 0.75}}
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U8
    breaks: no-spare-gpr
    given: {tiles: {T#1: U8 | 2 44 42 | 39 15 29, U#1: U8 | 37 21 31 | 3 8 48}}
    run: BSTART.VEC TMUL, U8; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in S16
    breaks: no-gpr-destination
    given: {tiles: {T#1: S16 | -40 -5 35 | 57 -42 30, U#1: S16 | -5 -9 -13 | 46 -53 -33}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: E5M2 | -2 1.5 -0.75 | -0.5 2.5 1.25, U#1: E5M2 | 0.5 -0.75 -3 | -3.5 -1.5 -2}}
    run: BSTART.VEC TMUL, E5M2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 35 11 18 | 7 39 4, U#1: U64 | 29 10 7 | 17 59 13}}
    run: BSTART.VEC TMUL, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in S32
    given: {tiles: {T#1: S32 | 31 -40 16 | -56 -41 -49, U#1: S32 | -44 -58 -53 | -25 -46 -56}}
    run: BSTART.VEC TMUL, S32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | -0.5 3.5 0.75 | 1.5 2 -1.75, U#1: FP32 | 2 -2.5 1.25 | -1.5 3 -0.75}}
    run: BSTART.VEC TMUL, FP32; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP64
    given: {tiles: {T#1: FP64 | 3.5 0.75 2.5 | -3 1.5 -2, U#1: FP64 | -2 -2.5 -0.75 | -3.5 -3 1.5}}
    run: BSTART.VEC TMUL, FP64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {tiles: {T#1: S8 | -2 13 47 | 23 -8 -19, U#1: S8 | 42 51 16 | 41 18 12}}
    run: BSTART.VEC TMUL, S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
