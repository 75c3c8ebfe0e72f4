id: PTO-AVS-TILE-TABS-STATIC-001
summary: "TABS: selector, bindings, attributes"
instruction: TABS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -20 25 -27 | -16 -54 14}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 20 25 27 | 16 54 14}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -20 25 -27 | -16 -54 14}}
    run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 20 25 27 | 16 54 14}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x0e
    run: BSTART.TEPL 0, 14, S16
  - name: selector 0x1f
    run: BSTART.TEPL 0, 31, S16
  - name: selector 0x2f
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x4f
    run: BSTART.TEPL 2, 15, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in S8
    given: {tiles: {T#1: S8 | -6 57 -56 | 49 51 36}}
    run: BSTART.VEC TABS, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in FP64
    given: {tiles: {T#1: FP64 | 1.25 -3.5 0.75 | 3 2.5 1.5}}
    run: BSTART.VEC TABS, FP64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given: {tiles: {T#1: S64 | -23 -51 -32 | 50 2 -53}}
    run: BSTART.VEC TABS, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in HF32
    breaks: destination-count
    given: {tiles: {T#1: HF32 | 1.25 3.5 0.5 | -1.5 2 0.75}}
    run: BSTART.VEC TABS, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U8
    breaks: final-iot-last
    given: {tiles: {T#1: U8 | 33 31 28 | 8 22 4}}
    run: BSTART.VEC TABS, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U16
    breaks: no-shared-binding
    given: {tiles: {T#1: U16 | 53 28 7 | 48 56 59}}
    run: BSTART.VEC TABS, U16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given: {tiles: {T#1: E4M3 | -1.5 0.75 -0.5 | 3 3.5 2}}
    run: BSTART.VEC TABS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {tiles: {T#1: FP16 | -2 2.5 -1.5 | -1.25 -3.5 -0.75}}
    run: BSTART.VEC TABS, FP16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {tiles: {T#1: E4M3 | -3 1.25 0.75 | -1.75 -2 -0.5}}
    run: BSTART.VEC TABS, E4M3; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in HF32
    given: {tiles: {T#1: HF32 | 1.75 0.75 -3.5 | 2 1.5 3}}
    run: BSTART.VEC TABS, HF32; B.DATR HF32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {tiles: {T#1: S16 | 41 -6 43 | 5 34 55}}
    run: BSTART.VEC TABS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {tiles: {T#1: FP16 | -1.75 -0.75 -3.5 | -0.5 3 -1.5}}
    run: BSTART.VEC TABS, FP16; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | 3.5 0.5 2.5 | -1.75 3 -1.5}}
    run: BSTART.VEC TABS, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {tiles: {T#1: S32 | -48 -53 -57 | -32 -41 -47}}
    run: BSTART.VEC TABS, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
