id: PTO-AVS-TILE-TROWMIN-STATIC-001
summary: "TROWMIN: selector, bindings, attributes"
instruction: TROWMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -13 -46 29 | -57 -10 -5}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -46 | -57}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | -13 -46 29 | -57 -10 -5}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -46 | -57}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E4M3
    given: {tiles: {T#1: E4M3 | -3 0.5 -1.25 | -2.5 3.5 1.75}}
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in FP64
    given: {tiles: {T#1: FP64 | 0.5 0.75 1.75 | 1.25 3 3.5}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {tiles: {T#1: S32 | -34 18 20 | 46 -37 -45}}
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | 2.5 -3 1.5 | 3.5 -0.5 1.75}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in TF32
    breaks: final-iot-last
    given: {tiles: {T#1: TF32 | 3.5 -0.5 -3 | 2.5 0.75 -2}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in BF16
    breaks: no-shared-binding
    given: {tiles: {T#1: BF16 | -3.5 3 1.5 | 0.75 1.25 2.5}}
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in U64
    breaks: no-ior
    given: {tiles: {T#1: U64 | 10 32 34 | 53 56 8}}
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in TF32
    given: {tiles: {T#1: TF32 | -1.25 -1.75 0.5 | 3.5 2.5 -1.5}}
    run: BSTART.SFU TROWMIN, TF32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 35 15 56 | 30 29 10}}
    run: BSTART.SFU TROWMIN, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | 0.5 3 -1.25 | -1.5 -2 -3.5}}
    run: BSTART.SFU TROWMIN, FP16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given: {tiles: {T#1: E4M3 | 3 -2.5 1.5 | -1.25 -0.5 -0.75}}
    run: BSTART.SFU TROWMIN, E4M3; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP64
    given: {tiles: {T#1: FP64 | 3.5 0.5 3 | -1.5 -1.75 -2.5}}
    run: BSTART.SFU TROWMIN, FP64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {tiles: {T#1: S32 | -48 -8 2 | 40 15 -37}}
    run: BSTART.SFU TROWMIN, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
