id: PTO-AVS-TILE-TSHRS-STATIC-001
summary: "TSHRS: selector, bindings, attributes"
instruction: TSHRS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x25031526aed7ffde, tiles: {T#1: S16 | -57 8 -40 | -23 54 2}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -1 0 -1 | -1 0 0}}
  - name: other registers
    given: {a1: 0x25031526aed7ffde, flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -57 8 -40 | -23 54 2}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -1 0 -1 | -1 0 0}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x2e
    breaks: selector-assigned
    run: BSTART.TEPL 1, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: -5, tiles: {T#1: S64 | -15 37 2 | -55 -14 -17}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S64
    run: BSTART.VEC TSHRS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U32
    given: {a0: 0xb0f28b2700000009, tiles: {T#1: U32 | 3 9 20 | 21 32 41}}
    run: BSTART.VEC TSHRS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {a0: 0xeefb32ff00000011, tiles: {T#1: S32 | -46 7 -52 | -25 58 -11}}
    run: BSTART.VEC TSHRS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given: {a0: 0xfcc22dff88170010, tiles: {T#1: S16 | -31 29 18 | 41 43 -55}}
    run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S8
    breaks: final-iot-last
    given: {a0: 0xcb73cd0578975cd, tiles: {T#1: S8 | -23 18 25 | -27 36 46}}
    run: BSTART.VEC TSHRS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {a0: 0xc4f0758c3d7f6109, tiles: {T#1: U8 | 25 21 22 | 8 44 27}}
    run: BSTART.VEC TSHRS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {a0: 4, tiles: {T#1: U64 | 4 46 7 | 31 42 48}}
    run: BSTART.VEC TSHRS, U64; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S64
    breaks: no-gpr-destination
    run: BSTART.VEC TSHRS, S64; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U16
    given: {a0: 0x9c1385de6ce30035, tiles: {T#1: U16 | 26 35 23 | 8 4 18}}
    run: BSTART.VEC TSHRS, U16; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0x8282d16e8e110023, tiles: {T#1: S16 | 34 -32 3 | -11 -36 59}}
    run: BSTART.VEC TSHRS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {a0: 56, tiles: {T#1: U64 | 12 24 5 | 11 10 48}}
    run: BSTART.VEC TSHRS, U64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given: {a0: -15, tiles: {T#1: S64 | 6 5 56 | -26 11 40}}
    run: BSTART.VEC TSHRS, S64; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {a0: 0x17d27691ffffffe1, tiles: {T#1: S32 | -24 -20 2 | 51 26 4}}
    run: BSTART.VEC TSHRS, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {a0: 0x8b05ebba5391c916, tiles: {T#1: U8 | 26 9 2 | 37 38 46}}
    run: BSTART.VEC TSHRS, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
