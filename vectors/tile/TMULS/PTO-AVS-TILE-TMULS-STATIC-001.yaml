id: PTO-AVS-TILE-TMULS-STATIC-001
summary: "TMULS: selector, bindings, attributes"
instruction: TMULS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xed67516a1b3f0039, tiles: {T#1: S16 | 9 54 -48 | 3 47 -45}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 513 3078 -2736 | 171 2679 -2565}}
  - name: other registers
    given: {x3: 0xed67516a1b3f0039, flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 9 54 -48 | 3 47 -45}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR x3; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 513 3078 -2736 | 171 2679 -2565}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x32
    breaks: selector-assigned
    run: BSTART.TEPL 1, 18, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U8
    given: {a0: 0x92d4b3df26534b30, tiles: {T#1: U8 | 28 9 58 | 45 55 48}}
    run: BSTART.VEC TMULS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U64
    given: {a0: 47, tiles: {T#1: U64 | 24 40 51 | 25 55 58}}
    run: BSTART.VEC TMULS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in TF32
    breaks: bindings-packed
    given: {a0: 0xc060ef233f400000, tiles: {T#1: TF32 | -2 -3.5 1.25 | -3 1.5 -0.5}}
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S32
    breaks: destination-count
    given: {a0: 0x7ec119c5ffffffc9, tiles: {T#1: S32 | 17 -51 19 | 25 -6 -5}}
    run: BSTART.VEC TMULS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP64
    breaks: final-iot-last
    given: {a0: 0x400c000000000000, tiles: {T#1: FP64 | 1.5 0.75 -3 | 3.5 2.5 1.75}}
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {a0: 0x7c130de7bf400000, tiles: {T#1: HF32 | 3 -2 1.5 | 0.5 -2.5 -1.25}}
    run: BSTART.VEC TMULS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S64
    breaks: no-spare-gpr
    given: {a0: 57, tiles: {T#1: S64 | 47 15 3 | -44 -31 -5}}
    run: BSTART.VEC TMULS, S64; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E5M2
    breaks: no-gpr-destination
    given: {a0: 0x6f472e96f6c8fbbf, tiles: {T#1: E5M2 | -0.5 -1.75 -1.25 | -2 3 0.75}}
    run: BSTART.VEC TMULS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP16
    given: {a0: 0xbc17bd101d654200, tiles: {T#1: FP16 | -2.5 0.75 3 | 1.25 -3.5 -2}}
    run: BSTART.VEC TMULS, FP16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in E4M3
    given: {a0: 0x656f46ca4dea87c0, tiles: {T#1: E4M3 | 2.5 -1.5 1.25 | -3 0.5 0.75}}
    run: BSTART.VEC TMULS, E4M3; B.DATR E4M3, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {a0: 0x1d07f22c6995c000, tiles: {T#1: BF16 | -0.5 0.75 -2.5 | -1.5 -3.5 -2}}
    run: BSTART.VEC TMULS, BF16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given: {a0: 0xbff4000000000000, tiles: {T#1: FP64 | -0.75 0.5 -2.5 | -2 3 1.25}}
    run: BSTART.VEC TMULS, FP64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {a0: 0x996ad2f100000039, tiles: {T#1: U32 | 40 9 30 | 22 35 18}}
    run: BSTART.VEC TMULS, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in TF32
    given: {a0: 0xe43689cb3f000000, tiles: {T#1: TF32 | 0.5 0.75 -1.25 | 1.5 -1.75 -3}}
    run: BSTART.VEC TMULS, TF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
