id: PTO-AVS-TILE-TXOR-STATIC-001
summary: "TXOR: selector, bindings, attributes"
instruction: TXOR
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 49 38 34 | -3 8 -57, U#1: S16 | 6 -20 -30 | -52 44 -9}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 55 -54 -64 | 49 36 48}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 6 -20 -30 | -52 44 -9, M#1: S16 pe_mask=0100 | 49 38 34 | -3 8 -57}}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 55 -54 -64 | 49 36 48}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x18
    breaks: selector-assigned
    run: BSTART.TEPL 0, 24, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S8 | 9 -50 38 | 44 -32 -14, U#1: S8 | -37 59 -17 | 32 -58 -33}}
  cases:
  - name: a source too many, in S8
    run: BSTART.VEC TXOR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S64
    given: {tiles: {T#1: S64 | 55 -39 -38 | -17 -19 -9, U#1: S64 | -56 24 45 | -4 -15 59}}
    run: BSTART.VEC TXOR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 12 53 25 | 36 37 34, U#1: U32 | 27 9 38 | 55 34 7}}
    run: BSTART.VEC TXOR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 57 36 56 | 5 35 48, U#1: U16 | 16 26 24 | 13 53 29}}
    run: BSTART.VEC TXOR, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U64
    breaks: final-iot-last
    given: {tiles: {T#1: U64 | 10 54 24 | 22 47 4, U#1: U64 | 2 21 40 | 49 29 50}}
    run: BSTART.VEC TXOR, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
    given: {tiles: {T#1: S32 | 6 24 38 | -57 46 -25, U#1: S32 | 48 -42 6 | 33 49 46}}
    run: BSTART.VEC TXOR, S32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U8
    breaks: no-spare-gpr
    given: {tiles: {T#1: U8 | 34 9 2 | 45 13 27, U#1: U8 | 26 51 14 | 37 23 52}}
    run: BSTART.VEC TXOR, U8; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    run: BSTART.VEC TXOR, S8; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in U16
    given: {tiles: {T#1: U16 | 24 42 53 | 36 54 9, U#1: U16 | 39 17 49 | 42 20 29}}
    run: BSTART.VEC TXOR, U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 52 2 21 | 23 4 55, U#1: U64 | 43 58 8 | 52 9 38}}
    run: BSTART.VEC TXOR, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 8 9 31 | 3 55 30, U#1: U8 | 14 34 10 | 41 42 59}}
    run: BSTART.VEC TXOR, U8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S8
    given: {tiles: {T#1: S8 | 38 -28 31 | -33 29 -36, U#1: S8 | 31 4 37 | -27 18 -41}}
    run: BSTART.VEC TXOR, S8; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {tiles: {T#1: U32 | 55 11 3 | 20 4 32, U#1: U32 | 42 47 43 | 18 54 6}}
    run: BSTART.VEC TXOR, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | -24 9 -10 | -49 54 -14, U#1: S16 | -47 21 26 | -42 50 32}}
    run: BSTART.VEC TXOR, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
