id: PTO-AVS-TILE-TSHLS-STATIC-001
summary: "TSHLS: selector, bindings, attributes"
instruction: TSHLS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xf0dc3b7819210038, tiles: {T#1: S16 | 14 -24 52 | 50 -30 48}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3584 -6144 13312 | 12800 -7680 12288}}
  - name: other registers
    given: {a5: 0xf0dc3b7819210038, flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 14 -24 52 | 50 -30 48}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a5; B.IOT U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 3584 -6144 13312 | 12800 -7680 12288}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x39
    run: BSTART.TEPL 1, 25, S16
  - name: selector 0x69
    run: BSTART.TEPL 3, 9, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 0xd6c52f8918c3003b, tiles: {T#1: U16 | 48 47 10 | 7 40 5}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U16
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U8
    given: {a0: 0xbfc32b97b286ab2f, tiles: {T#1: U8 | 11 6 50 | 38 35 12}}
    run: BSTART.VEC TSHLS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {a0: 19, tiles: {T#1: U64 | 38 18 42 | 31 32 21}}
    run: BSTART.VEC TSHLS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S8
    breaks: destination-count
    given: {a0: 0xf52a301ecd946120, tiles: {T#1: S8 | 33 -49 -59 | -9 -45 -34}}
    run: BSTART.VEC TSHLS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given: {a0: 0xcef1968100000012, tiles: {T#1: U32 | 24 17 30 | 55 33 39}}
    run: BSTART.VEC TSHLS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in S64
    breaks: no-shared-binding
    given: {a0: 35, tiles: {T#1: S64 | 49 -46 -21 | 22 -3 10}}
    run: BSTART.VEC TSHLS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {a0: 0xed936f3719a50030, tiles: {T#1: S16 | 43 40 -31 | 9 13 3}}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    run: BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U8
    given: {a0: 0xcc94fef717119322, tiles: {T#1: U8 | 27 49 35 | 44 46 16}}
    run: BSTART.VEC TSHLS, U8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0x86887d81dd45000e, tiles: {T#1: S16 | 2 30 22 | -59 -15 34}}
    run: BSTART.VEC TSHLS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S64
    given: {a0: 17, tiles: {T#1: S64 | 50 -48 -57 | -33 42 44}}
    run: BSTART.VEC TSHLS, S64; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {a0: 28, tiles: {T#1: U64 | 52 25 37 | 35 8 31}}
    run: BSTART.VEC TSHLS, U64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {a0: 0x8a4df7cb00000035, tiles: {T#1: S32 | 34 9 -50 | -45 -15 2}}
    run: BSTART.VEC TSHLS, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {a0: 0xa5d60386e1730020, tiles: {T#1: U16 | 58 29 55 | 16 53 36}}
    run: BSTART.VEC TSHLS, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
