id: PTO-AVS-TILE-TCOLMAX-STATIC-001
summary: "TCOLMAX: selector, bindings, attributes"
instruction: TCOLMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 42 36 -39 | -19 14 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 42 36 25}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 42 36 -39 | -19 14 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 42 36 25}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in U64
    given: {tiles: {T#1: U64 | 30 49 13 | 38 7 34}}
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in BF16
    given: {tiles: {T#1: BF16 | -3.5 2 -1.75 | 1.25 -3 0.75}}
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {tiles: {T#1: U8 | 29 31 32 | 58 30 7}}
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in FP64
    breaks: destination-count
    given: {tiles: {T#1: FP64 | 3 3.5 1.75 | -0.75 -1.5 2}}
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP32
    breaks: final-iot-last
    given: {tiles: {T#1: FP32 | 3.5 -0.5 -2.5 | 2 3 -1.25}}
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in E5M2
    breaks: no-shared-binding
    given: {tiles: {T#1: E5M2 | -0.5 1.5 -2 | -1.25 3 -3.5}}
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in E4M3
    breaks: no-ior
    given: {tiles: {T#1: E4M3 | -1.75 3 3.5 | 1.5 -2.5 -0.5}}
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U32
    given: {tiles: {T#1: U32 | 52 42 53 | 13 27 8}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | 1.25 -2 -1.75 | 3.5 0.5 0.75}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {tiles: {T#1: U64 | 28 54 56 | 59 47 14}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | 2 -3.5 1.5 | 3 -2.5 -1.75}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in HF32
    given: {tiles: {T#1: HF32 | -2 2.5 1.25 | 0.5 -3.5 1.75}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {tiles: {T#1: U8 | 34 45 29 | 44 11 9}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
