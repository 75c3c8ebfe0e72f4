id: PTO-AVS-TILE-TDEQUANT-STATIC-001
summary: "TDEQUANT: selector, bindings, attributes"
instruction: TDEQUANT
origin: avs fill, with the model's results
given: {tiles: {T#1: S8 | 32 -34 21 | -39 25 28}}
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | -53 25 -16 | -31 -55 27}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -292 20 -144 | -204 -300 28}}
  - name: other registers
    given: {a7: 0x40800000, x1: 20, flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S8 pe_mask=0100 | -53 25 -16 | -31 -55 27, T#1: none}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a7, x1; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 | -292 20 -144 | -204 -300 28}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x69
    given: {tiles: {T#1: none}}
    run: BSTART.TEPL 3, 9, S8
  - name: selector 0x7b
    given: {tiles: {T#1: none}}
    run: BSTART.TEPL 3, 27, S8
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 0x40800000, a1: 20}
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S8
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in U8
    given: {tiles: {T#1: U8 | 16 14 42 | 47 48 15}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S8
    breaks: bindings-packed
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S8
    breaks: destination-count
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U8
    breaks: final-iot-last
    given: {tiles: {T#1: U8 | 16 14 42 | 47 48 15}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U8
    breaks: no-spare-gpr
    given: {tiles: {T#1: U8 | 16 14 42 | 47 48 15}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | 38 -12 31 | -45 34 19}}
  cases:
  - name: B.DATR with a layout, in S8
    run: BSTART.SFU TDEQUANT, S8; B.DATR DN2ND, FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in S8
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 14 8 37 | 18 59 56}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {tiles: {T#1: U8 | 14 8 37 | 18 59 56}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
