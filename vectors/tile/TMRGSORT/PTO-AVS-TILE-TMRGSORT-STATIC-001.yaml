id: PTO-AVS-TILE-TMRGSORT-STATIC-001
summary: "TMRGSORT: selector, bindings, attributes"
instruction: TMRGSORT
origin: avs fill, with the model's results
given: {tiles: {T#1: FP16 | 1.75 1.25, U#1: FP16 | 2.5 2 1.5 -1.75}}
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | -2 -1.75 -0.75 1.25, U#1: FP16 | -2 1.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | -2 -2 -1.75 -0.75 1.25 1.5}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | -2 -1.75 -0.75 1.25, M#1: FP16 pe_mask=0100 | -2 1.5, U#1: none}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a4; B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 | -2 -2 -1.75 -0.75 1.25 1.5}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x69
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.TEPL 3, 9, FP16
  - name: selector 0x7d
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.TEPL 3, 29, FP16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in FP32
    given: {a0: 1, tiles: {T#1: FP32 | -1.75 -3, U#1: FP32 | 3 2 1.5 0.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in FP16
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too many, in FP16
    breaks: destination-count
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {a0: 1, tiles: {T#1: FP32 | -1.75 -3, U#1: FP32 | 3 2 1.5 0.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {a0: 1, tiles: {T#1: FP32 | -1.75 -3, U#1: FP32 | 3 2 1.5 0.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP16
    breaks: no-spare-gpr
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 1, tiles: {T#1: FP32 | -1.75 -3, U#1: FP32 | 3 2 1.5 0.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no B.IOR, in FP16
    breaks: stream-sorted
    run: BSTART.SFU TMRGSORT, FP16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {T#1: FP32 | 3 -0.5, U#1: FP32 | -0.75 -1.5 -2 -3}}
  cases:
  - name: B.DATR with a layout, in FP32
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3, U#1: FP16 | -2.5 -1.5 0.75 3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.DATR FP16, Zero; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a padding, in FP32
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP32; B.DATR Max; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3, U#1: FP16 | -2.5 -1.5 0.75 3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Zero, GT; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP32; B.DATR Zero, RTM; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3, U#1: FP16 | -2.5 -1.5 0.75 3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Zero, sat; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given: {a0: 1}
    run: BSTART.SFU TMRGSORT, FP32; B.DATR Zero, canonicalize; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
