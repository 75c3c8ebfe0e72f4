id: PTO-AVS-TILE-TREM-STATIC-001
summary: "TREM: selector, bindings, attributes"
instruction: TREM
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -53 29 -8 | -44 12 10, U#1: S16 | -32 58 12 | 30 -16 -5}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -21 29 4 | 16 -4 0}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: S16 pe_mask=0100 | -32 58 12 | 30 -16 -5
        U#1: S16 pe_mask=0100 | -53 29 -8 | -44 12 10
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, T#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -21 29 4 | 16 -4 0}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x05
    breaks: selector-assigned
    run: BSTART.TEPL 0, 5, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP64
    given: {tiles: {T#1: FP64 | 1.25 3 -2 | -0.75 0xbffbffffffffffff 0.5, U#1: FP64 | 1.5 -1.25 0.75 | -3 -1.75 2}}
    run: BSTART.SFU TREM, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in BF16
    given: {tiles: {T#1: BF16 | 2.5 -1.5 -1.25 | 3.5 3 -0.498, U#1: BF16 | -3 2 0.75 | -1.5 -2.5 -0.5}}
    run: BSTART.SFU TREM, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {tiles: {T#1: U32 | 9 39 55 | 16 17 22, U#1: U32 | 43 45 34 | 54 32 12}}
    run: BSTART.SFU TREM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in E5M2
    breaks: destination-count
    given: {tiles: {T#1: E5M2 | -0.75 1.75 -1.5 | -0.5 -2.5 -1.25, U#1: E5M2 | 1.5 -3 1.25 | -2 3.5 -1.75}}
    run: BSTART.SFU TREM, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U64
    breaks: final-iot-last
    given: {tiles: {T#1: U64 | 35 21 26 | 2 39 19, U#1: U64 | 3 45 25 | 5 6 28}}
    run: BSTART.SFU TREM, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
    given: {tiles: {T#1: S32 | -42 8 -33 | 40 30 27, U#1: S32 | -49 45 -24 | -15 31 -16}}
    run: BSTART.SFU TREM, S32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S64
    breaks: no-spare-gpr
    given: {tiles: {T#1: S64 | 28 22 -18 | 21 54 41, U#1: S64 | 58 -13 4 | -44 -46 12}}
    run: BSTART.SFU TREM, S64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP16 | 1.75 -1.499 -1.5 | -1.25 -0.75 3.5, U#1: FP16 | 0.5 -1.5 3 | 1.75 -1.25 -2.5}}
    run: BSTART.SFU TREM, FP16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U8
    given: {tiles: {T#1: U8 | 52 40 24 | 57 54 39, U#1: U8 | 19 58 31 | 38 17 9}}
    run: BSTART.SFU TREM, U8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | 27 35 -51 | -13 34 -8, U#1: S64 | -25 -17 38 | 28 -53 22}}
    run: BSTART.SFU TREM, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {tiles: {T#1: E4M3 | 0.75 0xaf -1.25 | -2 -3 1.75, U#1: E4M3 | -1.25 -0.5 0.75 | 1.5 -2 -2.5}}
    run: BSTART.SFU TREM, E4M3; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given: {tiles: {T#1: FP64 | 3 2.5 -1.25 | -0.75 -1.75 2, U#1: FP64 | 1.75 -3.5 3 | 2 -2.5 1.25}}
    run: BSTART.SFU TREM, FP64; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U64
    given: {tiles: {T#1: U64 | 19 42 56 | 40 33 4, U#1: U64 | 33 19 31 | 18 41 2}}
    run: BSTART.SFU TREM, U64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {tiles: {T#1: FP32 | 0x3f9fffff 0xbfbfffff -1.75 | 1.5 -0.75 -0.5, U#1: FP32 | 1.25 -1.5 -2.5 | -3 2 -0.75}}
    run: BSTART.SFU TREM, FP32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
