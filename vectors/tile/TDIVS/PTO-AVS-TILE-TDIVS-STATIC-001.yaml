id: PTO-AVS-TILE-TDIVS-STATIC-001
summary: "TDIVS: selector, bindings, attributes"
instruction: TDIVS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x85571d6a4f070009, tiles: {T#1: S16 | 29 -56 20 | -13 7 -48}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3 -6 2 | -1 0 -5}}
  - name: other registers
    given: {ra: 0x85571d6a4f070009, flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 29 -56 20 | -13 7 -48}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR ra; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 3 -6 2 | -1 0 -5}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x33
    breaks: selector-assigned
    run: BSTART.TEPL 1, 19, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U32
    given: {a0: 0x92230b5500000013, tiles: {T#1: U32 | 7 44 43 | 38 10 13}}
    run: BSTART.SFU TDIVS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U16
    given: {a0: 0x836a94ae70010007, tiles: {T#1: U16 | 32 14 42 | 58 13 52}}
    run: BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in TF32
    breaks: bindings-packed
    given: {a0: 0x4c96ce45c0000000, tiles: {T#1: TF32 | 3.5 -1.5 2.5 | -1.75 -0.5 -3}}
    run: BSTART.SFU TDIVS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {a0: 0x78a96ec13675b800, tiles: {T#1: FP16 | -0.75 2 2.5 | 1.5 -1.75 1.25}}
    run: BSTART.SFU TDIVS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given: {a0: 0xf3dc9e12794d0014, tiles: {T#1: S16 | 15 24 42 | -2 19 47}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 | 2 0.5 -2.5 | -1.5 3.5 0.75}}
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given: {a0: 0x40395b44536c75c0, tiles: {T#1: E4M3 | 1.75 3 2 | -0.5 -1.25 -2.5}}
    run: BSTART.SFU TDIVS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in HF32
    breaks: no-gpr-destination
    given: {a0: 0xad3945db3fa00000, tiles: {T#1: HF32 | -1.5 -2 -2.5 | 0.5 -1.25 1.75}}
    run: BSTART.SFU TDIVS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR, in S64
    breaks: divisor-nonzero
    given: {tiles: {T#1: S64 | 26 -37 34 | 40 55 32}}
    run: BSTART.SFU TDIVS, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U64
    given: {a0: 50, tiles: {T#1: U64 | 18 50 30 | 20 26 56}}
    run: BSTART.SFU TDIVS, U64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {a0: 25, tiles: {T#1: S64 | -37 -34 -16 | 46 -7 35}}
    run: BSTART.SFU TDIVS, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in TF32
    given: {a0: 0x9205be1540400000, tiles: {T#1: TF32 | 0.5 -3.5 1.5 | -2 -0.75 1.75}}
    run: BSTART.SFU TDIVS, TF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {a0: 0xe3b90622b1413fa0, tiles: {T#1: BF16 | -2.5 -1.75 -3 | -1.5 3.5 -0.75}}
    run: BSTART.SFU TDIVS, BF16; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S16
    given: {a0: 0xc29524981ef5000f, tiles: {T#1: S16 | -7 -10 -15 | -18 28 -43}}
    run: BSTART.SFU TDIVS, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {a0: 0xb3149bd3fb3f2710, tiles: {T#1: U8 | 17 50 12 | 53 32 2}}
    run: BSTART.SFU TDIVS, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
