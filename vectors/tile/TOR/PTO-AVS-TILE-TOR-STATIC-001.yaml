id: PTO-AVS-TILE-TOR-STATIC-001
summary: "TOR: selector, bindings, attributes"
instruction: TOR
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -24 20 42 | -45 -56 -5, U#1: S16 | 51 22 -16 | 18 -31 27}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -5 22 -6 | -45 -23 -5}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: S16 pe_mask=0100 | 51 22 -16 | 18 -31 27
        M#1: S16 pe_mask=0100 | -24 20 42 | -45 -56 -5
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -5 22 -6 | -45 -23 -5}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x05
    breaks: selector-assigned
    run: BSTART.TEPL 0, 5, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S8 | -36 9 57 | 23 -54 -51, U#1: S8 | 28 -41 -25 | 17 27 -31}}
  cases:
  - name: a source too many, in S8
    run: BSTART.VEC TOR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S16
    given: {tiles: {T#1: S16 | 5 43 27 | -8 -47 36, U#1: S16 | 42 22 -45 | -21 49 24}}
    run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S64
    breaks: destination-count
    given: {tiles: {T#1: S64 | 28 23 -35 | 10 -47 -42, U#1: S64 | 33 -28 50 | -36 -5 13}}
    run: BSTART.VEC TOR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 13 5 12 | 46 54 18, U#1: U32 | 15 12 21 | 33 25 56}}
    run: BSTART.VEC TOR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in S32
    breaks: final-iot-last
    given: {tiles: {T#1: S32 | 27 -43 5 | 18 -53 -19, U#1: S32 | -32 11 -7 | 25 -37 -14}}
    run: BSTART.VEC TOR, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {tiles: {T#1: U8 | 56 46 38 | 22 10 15, U#1: U8 | 42 15 22 | 13 56 7}}
    run: BSTART.VEC TOR, U8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {tiles: {T#1: U64 | 50 56 7 | 19 16 23, U#1: U64 | 3 40 47 | 7 57 27}}
    run: BSTART.VEC TOR, U64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    run: BSTART.VEC TOR, S8; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in S32
    given: {tiles: {T#1: S32 | 7 -28 29 | -40 -38 13, U#1: S32 | -55 -23 24 | -50 52 -53}}
    run: BSTART.VEC TOR, S32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | 35 -14 -51 | 2 24 20, U#1: S64 | 59 -38 -13 | -7 32 54}}
    run: BSTART.VEC TOR, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 54 42 7 | 43 10 40, U#1: U8 | 14 30 38 | 35 28 48}}
    run: BSTART.VEC TOR, U8; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {tiles: {T#1: U64 | 37 54 52 | 59 43 24, U#1: U64 | 3 15 32 | 49 29 5}}
    run: BSTART.VEC TOR, U64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {tiles: {T#1: U32 | 30 23 55 | 26 13 32, U#1: U32 | 33 18 9 | 16 45 3}}
    run: BSTART.VEC TOR, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 | 17 26 25 | 56 29 48, U#1: U16 | 20 37 11 | 8 49 44}}
    run: BSTART.VEC TOR, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
