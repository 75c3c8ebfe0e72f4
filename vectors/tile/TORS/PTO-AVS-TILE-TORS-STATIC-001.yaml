id: PTO-AVS-TILE-TORS-STATIC-001
summary: "TORS: selector, bindings, attributes"
instruction: TORS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x2ef7e0c54f43ffda, tiles: {T#1: S16 | -37 -2 5 | -30 -54 -34}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -37 -2 -33 | -6 -38 -34}}
  - name: other registers
    given: {s3: 0x2ef7e0c54f43ffda, flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -37 -2 5 | -30 -54 -34}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR s3; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -37 -2 -33 | -6 -38 -34}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x2f
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x37
    run: BSTART.TEPL 1, 23, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 0xcc86e36d3629bea, tiles: {T#1: S8 | 8 41 -2 | -37 -47 -53}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S8
    run: BSTART.VEC TORS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S64
    given: {a0: -43, tiles: {T#1: S64 | 53 39 -24 | -3 12 59}}
    run: BSTART.VEC TORS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {a0: 0xc08507290000002d, tiles: {T#1: S32 | -42 56 19 | 50 -54 8}}
    run: BSTART.VEC TORS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in U64
    breaks: destination-count
    given: {a0: 45, tiles: {T#1: U64 | 11 57 36 | 40 7 49}}
    run: BSTART.VEC TORS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U8
    breaks: final-iot-last
    given: {a0: 0xdde73be92f7d551e, tiles: {T#1: U8 | 55 41 21 | 8 13 7}}
    run: BSTART.VEC TORS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {a0: 0xfd67e7549ef30010, tiles: {T#1: U16 | 26 36 23 | 6 11 59}}
    run: BSTART.VEC TORS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {a0: 0x7dcbff688015ffe3, tiles: {T#1: S16 | -14 26 -33 | 8 29 -58}}
    run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    run: BSTART.VEC TORS, S8; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {a0: 2, tiles: {T#1: S64 | 54 -36 -7 | 28 -30 -47}}
    run: BSTART.VEC TORS, S64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U8
    given: {a0: 0xa5eaef01526fab0e, tiles: {T#1: U8 | 3 35 4 | 50 34 33}}
    run: BSTART.VEC TORS, U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {a0: 0xda2e519c6edd0019, tiles: {T#1: U16 | 30 13 55 | 58 10 3}}
    run: BSTART.VEC TORS, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {a0: 48, tiles: {T#1: U64 | 17 31 29 | 30 43 11}}
    run: BSTART.VEC TORS, U64; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S16
    given: {a0: 0x73621018c4effff6, tiles: {T#1: S16 | -55 39 -31 | 3 -59 10}}
    run: BSTART.VEC TORS, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {a0: 0x53051837ffffffc7, tiles: {T#1: S32 | 15 -55 -6 | -39 45 16}}
    run: BSTART.VEC TORS, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
