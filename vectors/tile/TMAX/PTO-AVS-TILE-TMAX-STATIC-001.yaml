id: PTO-AVS-TILE-TMAX-STATIC-001
summary: "TMAX: selector, bindings, attributes"
instruction: TMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -9 45 50 | 23 -3 14, U#1: S16 | -9 19 47 | 27 -40 -33}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -9 45 50 | 27 -3 14}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -9 45 50 | 23 -3 14, M#1: S16 pe_mask=0100 | -9 19 47 | 27 -40 -33}}
    run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -9 45 50 | 27 -3 14}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in E4M3
    given: {tiles: {T#1: E4M3 | 0.5 -1.5 -2 | 3 -3.5 -1.75, U#1: E4M3 | -3.5 3 2 | 2.5 0.5 1.75}}
    run: BSTART.VEC TMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in HF32
    given: {tiles: {T#1: HF32 | -0.5 1.75 -2 | 3.5 2.5 -3, U#1: HF32 | -1.5 -3.5 -3 | -0.75 -1.25 2.5}}
    run: BSTART.VEC TMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {tiles: {T#1: U8 | 59 34 29 | 57 42 14, U#1: U8 | 18 15 4 | 51 38 11}}
    run: BSTART.VEC TMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 9 56 16 | 39 14 21, U#1: U16 | 33 53 35 | 45 9 10}}
    run: BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in S8
    breaks: final-iot-last
    given: {tiles: {T#1: S8 | -56 34 41 | 40 30 -13, U#1: S8 | -18 -33 -23 | 49 24 -59}}
    run: BSTART.VEC TMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {tiles: {T#1: FP64 | 0.5 -3 2.5 | -1.75 -1.5 2, U#1: FP64 | 2.5 2 3 | -1.75 3.5 -0.75}}
    run: BSTART.VEC TMAX, FP64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {tiles: {T#1: U64 | 14 26 57 | 53 38 21, U#1: U64 | 57 58 12 | 22 37 5}}
    run: BSTART.VEC TMAX, U64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP32 | -0.75 3 -0.5 | -1.75 1.25 -3.5, U#1: FP32 | 1.25 -2.5 0.5 | 2 -3.5 -3}}
    run: BSTART.VEC TMAX, FP32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in TF32
    given: {tiles: {T#1: TF32 | 3 -0.5 2 | -2.5 -1.5 -3.5, U#1: TF32 | 3.5 -1.5 -3 | -0.5 -0.75 2}}
    run: BSTART.VEC TMAX, TF32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in E4M3
    given: {tiles: {T#1: E4M3 | 2.5 -3 0.75 | 2 3.5 0.5, U#1: E4M3 | -2.5 0.75 0.5 | -3.5 1.75 -2}}
    run: BSTART.VEC TMAX, E4M3; B.DATR E4M3, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in S8
    given: {tiles: {T#1: S8 | 18 -2 -6 | -53 -42 -29, U#1: S8 | 9 17 -34 | -6 -50 -44}}
    run: BSTART.VEC TMAX, S8; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {tiles: {T#1: U64 | 7 37 59 | 35 27 44, U#1: U64 | 30 42 31 | 45 11 3}}
    run: BSTART.VEC TMAX, U64; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | 1.5 -1.25 -1.75 | -0.5 0.75 -2.5, U#1: FP32 | -0.5 -1.5 1.25 | -2 3.5 1.75}}
    run: BSTART.VEC TMAX, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {tiles: {T#1: U32 | 29 31 13 | 27 39 14, U#1: U32 | 53 15 6 | 3 59 45}}
    run: BSTART.VEC TMAX, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
