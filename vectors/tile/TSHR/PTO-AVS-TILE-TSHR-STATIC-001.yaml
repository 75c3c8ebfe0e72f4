id: PTO-AVS-TILE-TSHR-STATIC-001
summary: "TSHR: selector, bindings, attributes"
instruction: TSHR
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 34 18 -9 | -45 16 -28, U#1: S16 | -55 -46 52 | -29 15 44}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 4 -1 | -6 0 -1}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: S16 pe_mask=0100 | 34 18 -9 | -45 16 -28
        N#1: S16 pe_mask=0100 | -55 -46 52 | -29 15 44
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 0 4 -1 | -6 0 -1}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x0e
    breaks: selector-assigned
    run: BSTART.TEPL 0, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S16 | -48 29 31 | 36 47 -28, U#1: S16 | 17 29 -33 | -18 24 -21}}
  cases:
  - name: a source too many, in S16
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in U32
    given: {tiles: {T#1: U32 | 28 29 42 | 37 19 15, U#1: U32 | 45 52 8 | 22 53 41}}
    run: BSTART.VEC TSHR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S64
    breaks: destination-count
    given: {tiles: {T#1: S64 | 24 6 35 | 27 -53 -29, U#1: S64 | -20 -53 -51 | -21 57 55}}
    run: BSTART.VEC TSHR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in S8
    breaks: destination-count
    given: {tiles: {T#1: S8 | 23 -20 31 | -25 -13 -56, U#1: S8 | -34 36 45 | 54 16 40}}
    run: BSTART.VEC TSHR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in S32
    breaks: final-iot-last
    given: {tiles: {T#1: S32 | -53 36 58 | 50 -48 -38, U#1: S32 | 37 40 22 | -30 -57 -2}}
    run: BSTART.VEC TSHR, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {tiles: {T#1: U16 | 35 28 15 | 57 11 22, U#1: U16 | 48 18 2 | 3 56 46}}
    run: BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {tiles: {T#1: U64 | 33 43 7 | 47 32 26, U#1: U64 | 24 30 45 | 58 55 53}}
    run: BSTART.VEC TSHR, U64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in S16
    breaks: no-gpr-destination
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in U32
    given: {tiles: {T#1: U32 | 38 52 49 | 57 14 9, U#1: U32 | 55 18 2 | 12 14 32}}
    run: BSTART.VEC TSHR, U32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S8
    given: {tiles: {T#1: S8 | -41 -16 22 | 23 48 21, U#1: S8 | -54 -8 12 | 57 29 -18}}
    run: BSTART.VEC TSHR, S8; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {tiles: {T#1: U64 | 32 7 8 | 59 40 58, U#1: U64 | 4 37 45 | 12 22 47}}
    run: BSTART.VEC TSHR, U64; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {tiles: {T#1: S32 | -14 -43 6 | 19 21 39, U#1: S32 | -50 -33 40 | -49 -51 -2}}
    run: BSTART.VEC TSHR, S32; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in S16
    given: {tiles: {T#1: S16 | 10 -50 52 | -18 -42 15, U#1: S16 | -39 14 -49 | 13 37 -54}}
    run: BSTART.VEC TSHR, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {tiles: {T#1: U8 | 39 49 40 | 21 38 13, U#1: U8 | 25 52 45 | 51 31 53}}
    run: BSTART.VEC TSHR, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
