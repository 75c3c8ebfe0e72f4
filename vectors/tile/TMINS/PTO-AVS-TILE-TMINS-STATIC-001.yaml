id: PTO-AVS-TILE-TMINS-STATIC-001
summary: "TMINS: selector, bindings, attributes"
instruction: TMINS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xd3595136275b003b, tiles: {T#1: S16 | 5 10 51 | -38 34 -53}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 5 10 51 | -38 34 -53}}
  - name: other registers
    given: {s4: 0xd3595136275b003b, flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 5 10 51 | -38 34 -53}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR s4; B.IOT T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 5 10 51 | -38 34 -53}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x2e
    run: BSTART.TEPL 1, 14, S16
  - name: selector 0x3c
    run: BSTART.TEPL 1, 28, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP16
    given: {a0: 0x388c70b8726fbe00, tiles: {T#1: FP16 | 1.75 -2 -0.75 | -3.5 3 1.5}}
    run: BSTART.VEC TMINS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S32
    given: {a0: 0xfe913c8900000029, tiles: {T#1: S32 | -37 30 20 | 26 -9 -2}}
    run: BSTART.VEC TMINS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S8
    breaks: bindings-packed
    given: {a0: 0xc8855441b56e5138, tiles: {T#1: S8 | -9 -5 -47 | 16 27 25}}
    run: BSTART.VEC TMINS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U32
    breaks: destination-count
    given: {a0: 0xcb299ce100000015, tiles: {T#1: U32 | 32 27 14 | 41 35 43}}
    run: BSTART.VEC TMINS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in TF32
    breaks: final-iot-last
    given: {a0: 0x652f8bddc0400000, tiles: {T#1: TF32 | -0.5 -2.5 -2 | 1.75 1.25 3}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in E5M2
    breaks: no-shared-binding
    given: {a0: 0x69020666a76585c2, tiles: {T#1: E5M2 | 2 -0.5 -1.25 | 1.5 -3.5 2.5}}
    run: BSTART.VEC TMINS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {a0: 0x4051884012c3ffdd, tiles: {T#1: S16 | 49 -57 59 | -27 36 -56}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in U64
    breaks: no-gpr-destination
    given: {a0: 43, tiles: {T#1: U64 | 43 40 17 | 31 25 38}}
    run: BSTART.VEC TMINS, U64; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {a0: 0x63b72c45ae7dd7be, tiles: {T#1: E4M3 | 0.75 -3.5 -1.5 | -3 0.5 1.25}}
    run: BSTART.VEC TMINS, E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0xfd97496a50ff0020, tiles: {T#1: S16 | -9 -54 29 | 28 23 7}}
    run: BSTART.VEC TMINS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {a0: 0x9bf4f20da3473d00, tiles: {T#1: FP16 | -1.25 -0.75 1.75 | 2.5 1.5 2}}
    run: BSTART.VEC TMINS, FP16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {a0: 0x2c12746ac1f7bfc0, tiles: {T#1: BF16 | -0.75 2.5 -1.75 | 1.5 -3.5 -0.5}}
    run: BSTART.VEC TMINS, BF16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {a0: 0xba047e0a3b0cb533, tiles: {T#1: U8 | 32 31 33 | 20 43 23}}
    run: BSTART.VEC TMINS, U8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {a0: 0x3487bd47c0400000, tiles: {T#1: FP32 | -2 -3.5 -0.75 | -3 1.5 1.25}}
    run: BSTART.VEC TMINS, FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
