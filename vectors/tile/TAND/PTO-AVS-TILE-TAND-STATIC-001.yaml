id: PTO-AVS-TILE-TAND-STATIC-001
summary: "TAND: selector, bindings, attributes"
instruction: TAND
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -37 5 -17 | -9 -21 -57, U#1: S16 | -44 -8 3 | 14 -32 -42}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -48 0 3 | 6 -32 -58}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: S16 pe_mask=0100 | -37 5 -17 | -9 -21 -57
        N#1: S16 pe_mask=0100 | -44 -8 3 | 14 -32 -42
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -48 0 3 | 6 -32 -58}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x0e
    breaks: selector-assigned
    run: BSTART.TEPL 0, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: U8 | 42 27 36 | 12 18 29, U#1: U8 | 3 13 16 | 29 44 27}}
  cases:
  - name: a source too many, in U8
    run: BSTART.VEC TAND, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | -14 -4 -28 | 37 -24 -7, U#1: S8 | 38 35 -54 | 32 -50 26}}
    run: BSTART.VEC TAND, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in U64
    breaks: destination-count
    given: {tiles: {T#1: U64 | 14 24 3 | 21 7 31, U#1: U64 | 59 35 52 | 54 19 50}}
    run: BSTART.VEC TAND, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in S16
    breaks: destination-count
    given: {tiles: {T#1: S16 | 57 -52 27 | -59 3 5, U#1: S16 | 9 53 41 | 25 -23 47}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 32 26 15 | 30 9 55, U#1: U16 | 28 39 42 | 56 57 22}}
    run: BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {tiles: {T#1: U32 | 53 55 16 | 52 29 36, U#1: U32 | 50 52 19 | 21 8 48}}
    run: BSTART.VEC TAND, U32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S64
    breaks: no-spare-gpr
    given: {tiles: {T#1: S64 | -40 21 -49 | -23 6 -35, U#1: S64 | -58 -9 3 | -29 34 -35}}
    run: BSTART.VEC TAND, S64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in U8
    breaks: no-gpr-destination
    run: BSTART.VEC TAND, U8; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in S16
    given: {tiles: {T#1: S16 | -54 10 -53 | -37 -22 -29, U#1: S16 | 24 -13 10 | -22 41 -20}}
    run: BSTART.VEC TAND, S16; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U8
    given: {tiles: {T#1: U8 | 23 29 13 | 30 32 24, U#1: U8 | 5 43 44 | 38 35 22}}
    run: BSTART.VEC TAND, U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {tiles: {T#1: U64 | 56 58 47 | 59 45 31, U#1: U64 | 56 28 12 | 49 37 40}}
    run: BSTART.VEC TAND, U64; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U16
    given: {tiles: {T#1: U16 | 7 8 35 | 46 44 37, U#1: U16 | 4 14 49 | 24 52 42}}
    run: BSTART.VEC TAND, U16; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S8
    given: {tiles: {T#1: S8 | 14 29 43 | -39 47 53, U#1: S8 | -42 7 -5 | 48 -14 -58}}
    run: BSTART.VEC TAND, S8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S64
    given: {tiles: {T#1: S64 | 14 -10 -3 | 43 13 45, U#1: S64 | 36 -2 -22 | -21 -32 -20}}
    run: BSTART.VEC TAND, S64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
