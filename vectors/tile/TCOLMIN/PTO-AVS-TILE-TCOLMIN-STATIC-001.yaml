id: PTO-AVS-TILE-TCOLMIN-STATIC-001
summary: "TCOLMIN: selector, bindings, attributes"
instruction: TCOLMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -36 18 59 | 31 29 -13}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -36 18 -13}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | -36 18 59 | 31 29 -13}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -36 18 -13}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in S16
    given: {tiles: {T#1: S16 | 24 -26 30 | 25 -56 -22}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 0.75 -3.5 0.5 | 1.75 -2 -1.25}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in HF32
    breaks: bindings-packed
    given: {tiles: {T#1: HF32 | 1.25 -1.5 -0.75 | -1.75 -3 -2.5}}
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | 1.75 0.75 -3 | 3.5 -2.5 2}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U64
    breaks: final-iot-last
    given: {tiles: {T#1: U64 | 54 38 24 | 49 29 15}}
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in BF16
    breaks: no-shared-binding
    given: {tiles: {T#1: BF16 | 1.75 2.5 -2 | 0.75 1.5 -0.5}}
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S32
    breaks: no-ior
    given: {tiles: {T#1: S32 | 58 35 -26 | 39 -56 -49}}
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP16
    given: {tiles: {T#1: FP16 | -3 -2 1.5 | -1.25 0.5 -3.5}}
    run: BSTART.SFU TCOLMIN, FP16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U64
    given: {tiles: {T#1: U64 | 49 22 26 | 39 12 50}}
    run: BSTART.SFU TCOLMIN, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in HF32
    given: {tiles: {T#1: HF32 | 0.75 -0.5 1.75 | 2.5 1.25 -2}}
    run: BSTART.SFU TCOLMIN, HF32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given: {tiles: {T#1: FP64 | -3 -0.5 -1.25 | 0.75 1.75 3.5}}
    run: BSTART.SFU TCOLMIN, FP64; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {tiles: {T#1: U32 | 32 55 26 | 21 38 50}}
    run: BSTART.SFU TCOLMIN, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {tiles: {T#1: E5M2 | 0.75 -3.5 -1.5 | 2 -1.75 2.5}}
    run: BSTART.SFU TCOLMIN, E5M2; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
