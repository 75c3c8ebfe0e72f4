id: PTO-AVS-TILE-TANDS-STATIC-001
summary: "TANDS: selector, bindings, attributes"
instruction: TANDS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x444ec52ba62bfff8, tiles: {T#1: S16 | -22 49 59 | -45 -57 -46}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -24 48 56 | -48 -64 -48}}
  - name: other registers
    given: {a7: 0x444ec52ba62bfff8, flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -22 49 59 | -45 -57 -46}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -24 48 56 | -48 -64 -48}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x2e
    run: BSTART.TEPL 1, 14, S16
  - name: selector 0x36
    run: BSTART.TEPL 1, 22, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 32, tiles: {T#1: U64 | 18 54 35 | 19 15 53}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U64
    run: BSTART.VEC TANDS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U32
    given: {a0: 0xbca4337d00000003, tiles: {T#1: U32 | 33 14 4 | 18 47 21}}
    run: BSTART.VEC TANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given: {a0: 6, tiles: {T#1: S64 | -40 42 -9 | -13 11 53}}
    run: BSTART.VEC TANDS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given: {a0: 0x1f2bf07300dbffda, tiles: {T#1: S16 | -23 -53 -59 | 38 -36 -7}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S32
    breaks: final-iot-last
    given: {a0: 0xac0b33d300000032, tiles: {T#1: S32 | 48 -19 -26 | -9 -45 -7}}
    run: BSTART.VEC TANDS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {a0: 0xa229233132599733, tiles: {T#1: U8 | 29 17 14 | 12 49 10}}
    run: BSTART.VEC TANDS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U16
    breaks: no-spare-gpr
    given: {a0: 0xdb67686a6eb9003b, tiles: {T#1: U16 | 40 10 41 | 28 24 14}}
    run: BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in U64
    breaks: no-gpr-destination
    run: BSTART.VEC TANDS, U64; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U8
    given: {a0: 0xf6caa32cfb7a2507, tiles: {T#1: U8 | 36 4 10 | 43 19 12}}
    run: BSTART.VEC TANDS, U8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S8
    given: {a0: 0x9d773456d1ab892d, tiles: {T#1: S8 | -12 53 48 | -38 -28 -45}}
    run: BSTART.VEC TANDS, S8; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {a0: 0x936f584d1655003a, tiles: {T#1: S16 | -43 -13 -6 | -30 57 -25}}
    run: BSTART.VEC TANDS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {a0: 58, tiles: {T#1: U64 | 36 45 44 | 46 57 29}}
    run: BSTART.VEC TANDS, U64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {a0: 0xee1b967b00000013, tiles: {T#1: S32 | 43 28 8 | 48 -31 -47}}
    run: BSTART.VEC TANDS, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S64
    given: {a0: -58, tiles: {T#1: S64 | 6 -57 21 | 30 -29 43}}
    run: BSTART.VEC TANDS, S64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
