id: PTO-AVS-TILE-TTRI-STATIC-001
summary: "TTRI: selector, bindings, attributes"
instruction: TTRI
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 0 0 | 1 1 0}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a2, a7; B.IOT mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 1 0 0 | 1 1 0}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x77
    breaks: selector-assigned
    run: BSTART.TEPL 3, 23, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too few, in U32
    breaks: destination-count
    given: {a0: 1}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP32
    breaks: no-spare-gpr
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in S32
    breaks: no-gpr-destination
    given: {a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U32
    run: BSTART.SFU TTRI, U32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    run: BSTART.SFU TTRI, FP16; B.DATR FP16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a padding, in FP32
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, FP32; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {a1: 1}
    run: BSTART.SFU TTRI, U16; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S16; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {a1: 1}
    run: BSTART.SFU TTRI, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    run: BSTART.SFU TTRI, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
