id: PTO-AVS-TILE-TSORT-STATIC-001
summary: "TSORT: selector, bindings, attributes"
instruction: TSORT
origin: avs fill, with the model's results
given: {tiles: {T#1: FP32 | -1.75 0.75 -1.5 | 3.5 -1.25 -2.5}}
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | 1.5 0.5 2.5 | -0.75 -3 1.25}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0.5 1.5 2.5 | -3 -0.75 1.25, M#1: U32 shape=16x4 | 1 0 0 | 1 0 0}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: FP16 pe_mask=0100 | 1.5 0.5 2.5 | -0.75 -3 1.25, T#1: none}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a4; B.IOT U#1, mask=0100, ->M<128B>; B.IOT mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 pe_mask=0100 | 1 0 0 | 1 0 0, M#1: FP16 pe_mask=0100 | 0.5 1.5 2.5 | -3 -0.75 1.25}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x7c
    breaks: selector-assigned
    given: {tiles: {T#1: none}}
    run: BSTART.TEPL 3, 28, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP16
    given: {tiles: {T#1: FP16 | -3.5 -0.75 -2.5 | -2 1.25 1.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: a source too few, in FP32
    given: {a0: 1}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in FP32
    breaks: destination-count
    given: {a0: 1}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | -3.5 -0.75 -2.5 | -2 1.25 1.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no last, in FP32
    breaks: final-iot-last
    given: {a0: 1}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, ->M<128B>; BSTOP
  - name: two masks, in FP16
    breaks: iot-masks-agree
    given: {tiles: {T#1: FP16 | -3.5 -0.75 -2.5 | -2 1.25 1.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1100, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileLegality, retired: 4}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {a0: 1}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP16
    breaks: no-spare-gpr
    given: {tiles: {T#1: FP16 | -3.5 -0.75 -2.5 | -2 1.25 1.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0, a7; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 1}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0, ->a7; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {T#1: FP32 | -3 0.5 -2 | -1.25 -3.5 1.5}}
  cases:
  - name: B.DATR with a layout, in FP32
    run: BSTART.SFU TSORT, FP32; B.DATR ND2NZ, Zero; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    given: {tiles: {T#1: FP16 | 2.5 1.5 -1.75 | -1.25 3.5 -3}}
    run: BSTART.SFU TSORT, FP16; B.DATR FP16, Zero; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a padding, in FP32
    run: BSTART.SFU TSORT, FP32; B.DATR Null; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | 2.5 1.5 -1.75 | -1.25 3.5 -3}}
    run: BSTART.SFU TSORT, FP16; B.DATR Zero, NE; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    run: BSTART.SFU TSORT, FP32; B.DATR Zero, RTZ; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | 2.5 1.5 -1.75 | -1.25 3.5 -3}}
    run: BSTART.SFU TSORT, FP16; B.DATR Zero, sat; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    run: BSTART.SFU TSORT, FP32; B.DATR Zero, canonicalize; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
