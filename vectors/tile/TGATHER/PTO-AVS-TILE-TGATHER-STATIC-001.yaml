id: PTO-AVS-TILE-TGATHER-STATIC-001
summary: "TGATHER: selector, bindings, attributes"
instruction: TGATHER
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -17 57 42 | -38 -30 19 | 14 51 -50, U#1: S16 | 2 0 2 | 1 0 1}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 14 57 -50 | -38 57 19}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: S16 pe_mask=0100 | 2 0 2 | 1 0 1
        N#1: S16 pe_mask=0100 | -17 57 42 | -38 -30 19 | 14 51 -50
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 14 57 -50 | -38 57 19}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x2f
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x4f
    run: BSTART.TEPL 2, 15, S16
  - name: selector 0x7f
    run: BSTART.TEPL 3, 31, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in HiF8
    given: {tiles: {T#1: HiF8 | -0.5 0.75 1.75 | 1.25 -1.5 2.5 | 3 3.5 2, U#1: S64 | 2 0 1 | 0 1 0}}
    run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S32
    given: {tiles: {T#1: S32 | -23 15 9 | 24 30 -52 | 29 22 59, U#1: S16 | 2 1 1 | 0 1 1}}
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in S8
    breaks: destination-count
    given: {tiles: {T#1: S8 | -23 27 -52 | -36 -41 -38 | 54 -7 33, U#1: S32 | 2 1 0 | 1 1 1}}
    run: BSTART.SFU TGATHER, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in E8M0
    breaks: destination-count
    given: {tiles: {T#1: E8M0 | 4 4 0.5 | 2 2 1 | 2 1 2, U#1: U32 | 2 1 1 | 2 1 2}}
    run: BSTART.SFU TGATHER, E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {T#1: FP16 | -1.75 -0.5 2.5 | -2 3.5 -0.75 | 1.25 -3 -1.5, U#1: S64 | 2 1 1 | 1 2 0}}
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 0.5 -1.25 -1.75 | 2.5 -1.5 0.75 | -2 -3.5 -3, U#1: S32 | 2 0 1 | 0 1 0}}
    run: BSTART.SFU TGATHER, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S64
    breaks: no-spare-gpr
    given: {tiles: {T#1: S64 | -38 46 41 | 6 -11 33 | 32 -26 57, U#1: S32 | 2 1 0 | 2 2 0}}
    run: BSTART.SFU TGATHER, S64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP32 | -0.5 -0.75 2 | 1.75 1.5 -3 | 1.25 3.5 -2.5, U#1: S32 | 2 2 2 | 1 1 1}}
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in S16
    given: {tiles: {T#1: S16 | -51 -16 14 | 52 -7 -22 | -53 -36 -31, U#1: U32 | 2 2 0 | 0 2 0}}
    run: BSTART.SFU TGATHER, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in S64
    given: {tiles: {T#1: S64 | -31 51 -10 | 43 58 17 | 45 -50 37, U#1: S16 | 2 2 0 | 0 2 1}}
    run: BSTART.SFU TGATHER, S64; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 13 23 50 | 30 24 29 | 49 57 36, U#1: S16 | 2 0 1 | 0 2 2}}
    run: BSTART.SFU TGATHER, U8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HiF8
    given: {tiles: {T#1: HiF8 | -2 0.5 -2.5 | -1.5 1.25 -1.75 | 3 -0.75 3.5, U#1: U32 | 2 2 0 | 2 2 0}}
    run: BSTART.SFU TGATHER, HiF8; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in E3M2
    given: {tiles: {T#1: E3M2 | 1.25 2.5 1.5 | 0.75 0.5 2 | 3 -1.75 3.5, U#1: U64 | 2 1 0 | 0 2 1}}
    run: BSTART.SFU TGATHER, E3M2; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {tiles: {T#1: S8 | -52 54 -14 | 36 -44 -53 | 2 -40 -42, U#1: U32 | 2 2 0 | 2 1 0}}
    run: BSTART.SFU TGATHER, S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
