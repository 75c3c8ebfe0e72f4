id: PTO-AVS-TILE-TNOT-STATIC-001
summary: "TNOT: selector, bindings, attributes"
instruction: TNOT
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -54 27 9 | -48 16 -32}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 53 -28 -10 | 47 -17 31}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {M#1: S16 pe_mask=0100 | -54 27 9 | -48 16 -32}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 53 -28 -10 | 47 -17 31}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x30
    run: BSTART.TEPL 1, 16, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: U16 | 9 54 53 | 58 16 30}}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U16
    run: BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | -47 -19 -59 | -43 -13 -5}}
    run: BSTART.VEC TNOT, S8; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {tiles: {T#1: U32 | 28 39 15 | 23 44 7}}
    run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | -26 -49 53 | -30 28 10}}
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S64
    breaks: final-iot-last
    given: {tiles: {T#1: S64 | 37 -33 42 | 48 25 57}}
    run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | -42 32 -28 | 3 25 -49}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U8
    breaks: no-spare-gpr
    given: {tiles: {T#1: U8 | 42 10 5 | 50 39 36}}
    run: BSTART.VEC TNOT, U8; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    run: BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U32
    given: {tiles: {T#1: U32 | 13 2 17 | 12 23 45}}
    run: BSTART.VEC TNOT, U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S32
    given: {tiles: {T#1: S32 | -25 -33 -17 | -34 -36 50}}
    run: BSTART.VEC TNOT, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {tiles: {T#1: S16 | -46 30 12 | -55 -49 -18}}
    run: BSTART.VEC TNOT, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given: {tiles: {T#1: S64 | -22 -59 -2 | 28 -54 -31}}
    run: BSTART.VEC TNOT, S64; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {tiles: {T#1: U8 | 37 51 23 | 18 58 53}}
    run: BSTART.VEC TNOT, U8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {tiles: {T#1: S8 | -30 3 -41 | 38 50 -36}}
    run: BSTART.VEC TNOT, S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
