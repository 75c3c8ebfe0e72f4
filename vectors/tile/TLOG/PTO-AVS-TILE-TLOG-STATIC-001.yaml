id: PTO-AVS-TILE-TLOG-STATIC-001
summary: "TLOG: selector, bindings, attributes"
instruction: TLOG
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | 3 1.5 1.25 | 3.5 0.5 0.75}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 1.099 0.4055 0.2231 | 1.253 -0.6934 -0.2876}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: FP16 pe_mask=0100 | 3 1.5 1.25 | 3.5 0.5 0.75}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 ulps=1 | 1.099 0.4055 0.2231 | 1.253 -0.6934 -0.2876}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x33
    breaks: selector-assigned
    run: BSTART.TEPL 1, 19, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: FP32 | 1.5 1.75 0.5 | 3.5 3 2.5}}
  cases:
  - name: a source too many, in FP32
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in HF32
    given: {tiles: {T#1: HF32 | 2 2.5 0.75 | 3.5 1.25 3}}
    run: BSTART.SFU TLOG, HF32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in E5M2
    breaks: destination-count
    given: {tiles: {T#1: E5M2 | 3.5 2.5 0.5 | 1.75 3 1.5}}
    run: BSTART.SFU TLOG, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in E4M3
    breaks: destination-count
    given: {tiles: {T#1: E4M3 | 3.5 1.75 0.75 | 3 1.25 1.5}}
    run: BSTART.SFU TLOG, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {T#1: FP16 | 3.5 2 0.5 | 1.75 1.25 1.5}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP64
    breaks: no-shared-binding
    given: {tiles: {T#1: FP64 | 1.5 0.75 1.25 | 1.75 0.5 2}}
    run: BSTART.SFU TLOG, FP64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in BF16
    breaks: no-spare-gpr
    given: {tiles: {T#1: BF16 | 1.75 2.5 0.5 | 0.75 1.5 1.25}}
    run: BSTART.SFU TLOG, BF16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: E5M2 | 3.5 1.25 1.5 | 0.5 0.75 3}}
    run: BSTART.SFU TLOG, E5M2; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in E4M3
    given: {tiles: {T#1: E4M3 | 0.75 3 3.5 | 1.25 2 0.5}}
    run: BSTART.SFU TLOG, E4M3; B.DATR E4M3, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in TF32
    given: {tiles: {T#1: TF32 | 1.5 2 0.5 | 1.75 3.5 3}}
    run: BSTART.SFU TLOG, TF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | 0.75 1.5 1.25 | 1.75 3.5 2}}
    run: BSTART.SFU TLOG, HF32; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP64
    given: {tiles: {T#1: FP64 | 1.5 0.5 2.5 | 3.5 1.75 0.75}}
    run: BSTART.SFU TLOG, FP64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {tiles: {T#1: BF16 | 3 0.75 1.5 | 2.5 1.75 3.5}}
    run: BSTART.SFU TLOG, BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
