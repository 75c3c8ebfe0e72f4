id: PTO-AVS-TILE-TADDS-STATIC-001
summary: "TADDS: selector, bindings, attributes"
instruction: TADDS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xdaf1ba4464350034, tiles: {T#1: S16 | 13 35 56 | -53 -39 -51}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 65 87 108 | -1 13 1}}
  - name: other registers
    given: {a3: 0xdaf1ba4464350034, flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | 13 35 56 | -53 -39 -51}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 65 87 108 | -1 13 1}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x30
    breaks: selector-assigned
    run: BSTART.TEPL 1, 16, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    given: {a0: 0xdebcb939b7914020, tiles: {T#1: BF16 | 2 1.5 1.25 | 0.75 1.75 -3}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S8
    given: {a0: 0x6a488d1bb3af87df, tiles: {T#1: S8 | -59 41 15 | 53 -14 29}}
    run: BSTART.VEC TADDS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in U16
    breaks: bindings-packed
    given: {a0: 0x8bcb874489810038, tiles: {T#1: U16 | 43 52 19 | 30 14 59}}
    run: BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U64
    breaks: destination-count
    given: {a0: 26, tiles: {T#1: U64 | 45 27 31 | 17 55 41}}
    run: BSTART.VEC TADDS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S64
    breaks: final-iot-last
    given: {a0: -36, tiles: {T#1: S64 | -20 -28 58 | -40 -3 -12}}
    run: BSTART.VEC TADDS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in E5M2
    breaks: no-shared-binding
    given: {a0: 0xcad09ede3d46f738, tiles: {T#1: E5M2 | -1.75 -2.5 2 | 3 -3.5 -0.75}}
    run: BSTART.VEC TADDS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in HF32
    breaks: no-spare-gpr
    given: {a0: 0xdbaddf433f400000, tiles: {T#1: HF32 | -3.5 -1.25 3 | -2 -1.5 0.75}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {a0: 0xb2b83bb3fe7c300, tiles: {T#1: FP16 | 3.5 -1.25 -2.5 | 0.75 -1.5 0.5}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in BF16
    given: {a0: 0x9fb8815f43af3f40, tiles: {T#1: BF16 | 3 1.75 -0.5 | -3.5 1.25 -2}}
    run: BSTART.VEC TADDS, BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0x2b42c58ab32fffdf, tiles: {T#1: S16 | -17 55 -33 | 46 28 30}}
    run: BSTART.VEC TADDS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {a0: 0xa9c85050270f000a, tiles: {T#1: U16 | 9 44 35 | 38 7 47}}
    run: BSTART.VEC TADDS, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given: {a0: -49, tiles: {T#1: S64 | 23 -33 -37 | 41 -30 31}}
    run: BSTART.VEC TADDS, S64; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E5M2
    given: {a0: 0xcda801ce0f322d38, tiles: {T#1: E5M2 | 2 2.5 1.5 | 0.5 -1.75 -3}}
    run: BSTART.VEC TADDS, E5M2; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {a0: 0x1d93bbc3bfc00000, tiles: {T#1: FP32 | -1.25 -2.5 -3 | 2 1.5 -1.75}}
    run: BSTART.VEC TADDS, FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
