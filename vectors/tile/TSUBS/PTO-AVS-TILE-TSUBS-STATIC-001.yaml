id: PTO-AVS-TILE-TSUBS-STATIC-001
summary: "TSUBS: selector, bindings, attributes"
instruction: TSUBS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x283f426e1abfffd6, tiles: {T#1: S16 | 11 26 -40 | -24 -38 -37}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 53 68 2 | 18 4 5}}
  - name: other registers
    given: {a5: 0x283f426e1abfffd6, flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | 11 26 -40 | -24 -38 -37}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a5; B.IOT M#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 53 68 2 | 18 4 5}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x31
    run: BSTART.TEPL 1, 17, S16
  - name: selector 0x61
    run: BSTART.TEPL 3, 1, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP16
    given: {a0: 0xd792d27d044f3d00, tiles: {T#1: FP16 | 1.5 3 0.5 | 0.75 2 1.75}}
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in E4M3
    given: {a0: 0xc2fc47500d0b4334, tiles: {T#1: E4M3 | 0.75 -3 0.5 | 1.75 1.25 -2}}
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {a0: 0xba2095650000000b, tiles: {T#1: S32 | -30 -41 -29 | 23 40 47}}
    run: BSTART.VEC TSUBS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given: {a0: 0x406d0d782d87ffd0, tiles: {T#1: S16 | -38 59 47 | -8 -27 -13}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U64
    breaks: final-iot-last
    given: {a0: 28, tiles: {T#1: U64 | 34 27 45 | 59 29 57}}
    run: BSTART.VEC TSUBS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {a0: 0xcb06f2ad4b910020, tiles: {T#1: U16 | 46 48 38 | 59 5 56}}
    run: BSTART.VEC TSUBS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S8
    breaks: no-spare-gpr
    given: {a0: 0x15f9453dc4be7ffd, tiles: {T#1: S8 | -38 -11 30 | -20 -36 10}}
    run: BSTART.VEC TSUBS, S8; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in HF32
    breaks: no-gpr-destination
    given: {a0: 0xf29ebf5740400000, tiles: {T#1: HF32 | -1.75 -0.5 2 | -3.5 -1.25 -0.75}}
    run: BSTART.VEC TSUBS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {a0: 0xebd06a6b89798143, tiles: {T#1: E5M2 | -1.5 -3.5 2.5 | 1.75 1.25 -3}}
    run: BSTART.VEC TSUBS, E5M2; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {a0: 0x8d111f82deaf3f00, tiles: {T#1: BF16 | -0.75 -3 -1.75 | -2.5 0.5 1.5}}
    run: BSTART.VEC TSUBS, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in TF32
    given: {a0: 0x209e899bbfa00000, tiles: {T#1: TF32 | -3.5 1.25 -0.75 | 1.75 3 -2}}
    run: BSTART.VEC TSUBS, TF32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given: {a0: 0xc000000000000000, tiles: {T#1: FP64 | 1.75 -2.5 0.5 | 3 1.25 -3.5}}
    run: BSTART.VEC TSUBS, FP64; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {a0: 0x641e7207c0000000, tiles: {T#1: FP32 | 0.5 -1.5 1.25 | 2.5 -3.5 1.75}}
    run: BSTART.VEC TSUBS, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {a0: 0xd0230b510000000a, tiles: {T#1: U32 | 36 37 5 | 10 20 8}}
    run: BSTART.VEC TSUBS, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
