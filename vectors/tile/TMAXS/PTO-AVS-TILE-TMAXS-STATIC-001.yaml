id: PTO-AVS-TILE-TMAXS-STATIC-001
summary: "TMAXS: selector, bindings, attributes"
instruction: TMAXS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xc02c7bfe9415000b, tiles: {T#1: S16 | 5 -35 -53 | -24 -58 -44}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 11 11 11 | 11 11 11}}
  - name: other registers
    given: {x0: 0xc02c7bfe9415000b, flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 5 -35 -53 | -24 -58 -44}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR x0; B.IOT T#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 11 11 11 | 11 11 11}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x2f
    breaks: selector-assigned
    run: BSTART.TEPL 1, 15, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in HF32
    given: {a0: 0x48e52a39bfe00000, tiles: {T#1: HF32 | -3 1.25 0.75 | 1.5 1.75 0.5}}
    run: BSTART.VEC TMAXS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S8
    given: {a0: 0x713a3afc24d6b5f5, tiles: {T#1: S8 | -15 23 -46 | 10 -50 56}}
    run: BSTART.VEC TMAXS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
    given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 | 1.5 -1.25 0.75 | 3 2 2.5}}
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given: {a0: 0x47c55bea7a37ffeb, tiles: {T#1: S16 | 24 -42 57 | 16 26 45}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U64
    breaks: final-iot-last
    given: {a0: 57, tiles: {T#1: U64 | 48 41 26 | 11 29 2}}
    run: BSTART.VEC TMAXS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {a0: 0x96c25ed100000017, tiles: {T#1: U32 | 13 38 12 | 3 10 28}}
    run: BSTART.VEC TMAXS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E5M2
    breaks: no-spare-gpr
    given: {a0: 0x54edad4e470a31bd, tiles: {T#1: E5M2 | -2 -2.5 -3.5 | -1.5 -0.5 1.25}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 0x8a23ccef40000000, tiles: {T#1: FP32 | 0.5 3 -1.25 | -3.5 -1.75 0.75}}
    run: BSTART.VEC TMAXS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {a0: 0x6f2193fae0e8cbb4, tiles: {T#1: E4M3 | -1.25 -2.5 -3.5 | -1.5 -2 -0.75}}
    run: BSTART.VEC TMAXS, E4M3; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U8
    given: {a0: 0x95bf6050c33d7d38, tiles: {T#1: U8 | 55 46 22 | 20 24 52}}
    run: BSTART.VEC TMAXS, U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S32
    given: {a0: 0xce4d7dcf00000011, tiles: {T#1: S32 | 30 44 -27 | 33 25 45}}
    run: BSTART.VEC TMAXS, S32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {a0: 0x6a7dc4c372dfbfa0, tiles: {T#1: BF16 | -0.5 1.5 -3.5 | 2.5 3 1.25}}
    run: BSTART.VEC TMAXS, BF16; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U64
    given: {a0: 7, tiles: {T#1: U64 | 16 31 30 | 57 36 33}}
    run: BSTART.VEC TMAXS, U64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given: {a0: 0x31c366bfc0000000, tiles: {T#1: HF32 | 3.5 3 -2.5 | 0.75 1.25 2}}
    run: BSTART.VEC TMAXS, HF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
