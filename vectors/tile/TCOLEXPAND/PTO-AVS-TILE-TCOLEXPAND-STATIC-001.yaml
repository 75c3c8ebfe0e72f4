id: PTO-AVS-TILE-TCOLEXPAND-STATIC-001
summary: "TCOLEXPAND: selector, bindings, attributes"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -54 56 -18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -54 56 -18 | -54 56 -18}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -54 56 -18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -54 56 -18 | -54 56 -18}}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in U16
    breaks: source-count
    given: {tiles: {T#1: U16 | 58 2 47}}
    run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given: {tiles: {T#1: S64 | -27 20 46}}
    run: BSTART.SFU TCOLEXPAND, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in E4M3
    breaks: destination-count
    given: {tiles: {T#1: E4M3 | 3 -2 -1.25}}
    run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in BF16
    breaks: final-iot-last
    given: {tiles: {T#1: BF16 | 0.5 3.5 -1.5}}
    run: BSTART.SFU TCOLEXPAND, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP16
    breaks: no-shared-binding
    given: {tiles: {T#1: FP16 | -2 2.5 1.25}}
    run: BSTART.SFU TCOLEXPAND, FP16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in E5M2
    breaks: no-ior
    given: {tiles: {T#1: E5M2 | 3.5 -1.25 -2.5}}
    run: BSTART.SFU TCOLEXPAND, E5M2; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {tiles: {T#1: S64 | 6 35 -55}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 26 2 42}}
    run: BSTART.SFU TCOLEXPAND, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in HF32
    given: {tiles: {T#1: HF32 | -1.5 0.5 3.5}}
    run: BSTART.SFU TCOLEXPAND, HF32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -3.5 -0.5}}
    run: BSTART.SFU TCOLEXPAND, BF16; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E5M2
    given: {tiles: {T#1: E5M2 | 2 -0.75 1.5}}
    run: BSTART.SFU TCOLEXPAND, E5M2; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 | 9 4 43}}
    run: BSTART.SFU TCOLEXPAND, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
