id: PTO-AVS-TILE-TROWEXPAND-STATIC-001
summary: "TROWEXPAND: selector, bindings, attributes"
instruction: TROWEXPAND
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -17 | -8}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -17 -17 -17 | -8 -8 -8}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -17 | -8}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -17 -17 -17 | -8 -8 -8}}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in FP32
    breaks: source-count
    given: {tiles: {T#1: FP32 | -0.75 | 1.5}}
    run: BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {tiles: {T#1: S32 | -10 | -44}}
    run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 10 | 40}}
    run: BSTART.SFU TROWEXPAND, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in BF16
    breaks: final-iot-last
    given: {tiles: {T#1: BF16 | -0.5 | -1.75}}
    run: BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 2 | -2.5}}
    run: BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in FP64
    breaks: no-ior
    given: {tiles: {T#1: FP64 | -1.5 | -0.75}}
    run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {tiles: {T#1: S64 | 26 | -32}}
    run: BSTART.SFU TROWEXPAND, S64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S32
    given: {tiles: {T#1: S32 | 36 | -8}}
    run: BSTART.SFU TROWEXPAND, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in TF32
    given: {tiles: {T#1: TF32 | -2.5 | -3}}
    run: BSTART.SFU TROWEXPAND, TF32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {tiles: {T#1: S16 | 51 | -29}}
    run: BSTART.SFU TROWEXPAND, S16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in BF16
    given: {tiles: {T#1: BF16 | -2 | -3.5}}
    run: BSTART.SFU TROWEXPAND, BF16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {tiles: {T#1: E4M3 | 2.5 | -2}}
    run: BSTART.SFU TROWEXPAND, E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
