id: PTO-AVS-TILE-TSHL-STATIC-001
summary: "TSHL: selector, bindings, attributes"
instruction: TSHL
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -24 44 55 | 52 39 -22, U#1: S16 | -59 45 25 | 56 47 -13}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -768 -32768 28160 | 13312 -32768 -176}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: S16 pe_mask=0100 | -59 45 25 | 56 47 -13
        N#1: S16 pe_mask=0100 | -24 44 55 | 52 39 -22
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -768 -32768 28160 | 13312 -32768 -176}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x19
    breaks: selector-assigned
    run: BSTART.TEPL 0, 25, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: U8 | 52 38 10 | 25 44 27, U#1: U8 | 19 15 56 | 3 58 6}}
  cases:
  - name: a source too many, in U8
    run: BSTART.VEC TSHL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U16
    given: {tiles: {T#1: U16 | 56 14 39 | 10 3 6, U#1: U16 | 13 25 49 | 51 43 58}}
    run: BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in U64
    breaks: destination-count
    given: {tiles: {T#1: U64 | 46 50 35 | 25 57 34, U#1: U64 | 43 41 13 | 8 40 39}}
    run: BSTART.VEC TSHL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 10 29 50 | 14 3 11, U#1: U32 | 24 27 35 | 18 7 49}}
    run: BSTART.VEC TSHL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in S8
    breaks: final-iot-last
    given: {tiles: {T#1: S8 | -15 -44 -9 | 7 -45 49, U#1: S8 | 2 49 9 | -48 16 -3}}
    run: BSTART.VEC TSHL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
    given: {tiles: {T#1: S32 | -59 28 -13 | 42 24 -22, U#1: S32 | 45 17 47 | 58 36 -26}}
    run: BSTART.VEC TSHL, S32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {tiles: {T#1: S16 | -42 -49 54 | 5 19 24, U#1: S16 | -29 -48 -53 | -19 28 54}}
    run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in U8
    breaks: no-gpr-destination
    run: BSTART.VEC TSHL, U8; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in S32
    given: {tiles: {T#1: S32 | 38 -32 -27 | 11 33 -34, U#1: S32 | -59 -43 -25 | 40 48 -7}}
    run: BSTART.VEC TSHL, S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in U8
    given: {tiles: {T#1: U8 | 12 44 42 | 27 48 45, U#1: U8 | 3 54 19 | 33 52 50}}
    run: BSTART.VEC TSHL, U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {tiles: {T#1: U64 | 41 50 2 | 6 21 11, U#1: U64 | 10 51 43 | 16 13 48}}
    run: BSTART.VEC TSHL, U64; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S8
    given: {tiles: {T#1: S8 | -55 41 -36 | 52 -51 58, U#1: S8 | 25 56 57 | 8 -36 -33}}
    run: BSTART.VEC TSHL, S8; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 19 22 28 | 8 34 10, U#1: U16 | 26 30 7 | 34 20 18}}
    run: BSTART.VEC TSHL, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | 56 45 28 | -54 -3 8, U#1: S16 | -57 -6 40 | 55 -47 -18}}
    run: BSTART.VEC TSHL, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
