id: PTO-AVS-TILE-TXORS-STATIC-001
summary: "TXORS: selector, bindings, attributes"
instruction: TXORS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xa033369415070003, tiles: {T#1: S16 | -29 -2 -46 | -5 32 20}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32 -3 -47 | -8 35 23}}
  - name: other registers
    given: {s7: 0xa033369415070003, flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -29 -2 -46 | -5 32 20}}
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR s7; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -32 -3 -47 | -8 35 23}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x38
    breaks: selector-assigned
    run: BSTART.TEPL 1, 24, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 0x6a86404b708dffe7, tiles: {T#1: S16 | 59 -34 30 | -23 58 50}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S16
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S32
    given: {a0: 0x84ee7f0100000009, tiles: {T#1: S32 | -27 29 50 | 9 -7 51}}
    run: BSTART.VEC TXORS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in U16
    breaks: bindings-packed
    given: {a0: 0xf72a92497d9d0018, tiles: {T#1: U16 | 51 22 27 | 10 45 12}}
    run: BSTART.VEC TXORS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U32
    breaks: destination-count
    given: {a0: 0xa8c5000700000020, tiles: {T#1: U32 | 23 33 14 | 48 35 50}}
    run: BSTART.VEC TXORS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S8
    breaks: final-iot-last
    given: {a0: 0x10e58c0e4483d1d9, tiles: {T#1: S8 | -40 47 7 | 50 -28 29}}
    run: BSTART.VEC TXORS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {a0: 0xe9e948725ed7bb13, tiles: {T#1: U8 | 4 31 55 | 48 10 13}}
    run: BSTART.VEC TXORS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {a0: 19, tiles: {T#1: U64 | 54 26 40 | 59 58 55}}
    run: BSTART.VEC TXORS, U64; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S16
    breaks: no-gpr-destination
    run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S32
    given: {a0: 0xeb49466f00000036, tiles: {T#1: S32 | -6 21 -28 | 37 14 23}}
    run: BSTART.VEC TXORS, S32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0xd23acd332349002c, tiles: {T#1: S16 | 11 18 28 | 35 21 16}}
    run: BSTART.VEC TXORS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {a0: 0xcf8b7a0991fb0013, tiles: {T#1: U16 | 14 41 9 | 27 58 11}}
    run: BSTART.VEC TXORS, U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given: {a0: 11, tiles: {T#1: S64 | 38 22 13 | 50 19 54}}
    run: BSTART.VEC TXORS, S64; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {a0: 0xdfbfbc6100000011, tiles: {T#1: U32 | 53 46 28 | 51 24 10}}
    run: BSTART.VEC TXORS, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {a0: 0xf20a1a7008767510, tiles: {T#1: U8 | 33 45 35 | 8 14 20}}
    run: BSTART.VEC TXORS, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
