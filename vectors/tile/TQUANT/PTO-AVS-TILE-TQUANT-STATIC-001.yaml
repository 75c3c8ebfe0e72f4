id: PTO-AVS-TILE-TQUANT-STATIC-001
summary: "TQUANT: selector, bindings, attributes"
instruction: TQUANT
origin: avs fill, with the model's results
given: {tiles: {T#1: FP32 | -1.75 3 2 | -3.5 0.75 -2.5}}
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | -0.75 2 -1.25 | 1.5 3.5 2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 17 28 15 | 26 34 30}}
  - name: other registers
    given: {ra: 20, s4: 0x40800000, flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: FP32 pe_mask=0100 | -0.75 2 -1.25 | 1.5 3.5 2.5, T#1: none}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR s4, ra; B.IOT U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 | 17 28 15 | 26 34 30}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x7a
    breaks: selector-assigned
    given: {tiles: {T#1: none}}
    run: BSTART.TEPL 3, 26, FP32
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: a source too many, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP32
    breaks: bindings-packed
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP32
    breaks: destination-count
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP32
    breaks: final-iot-last
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP32
    breaks: no-spare-gpr
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | 1.5 1.75 2.5 | -1.25 3 3.5}}
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR ND2NZ, S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
