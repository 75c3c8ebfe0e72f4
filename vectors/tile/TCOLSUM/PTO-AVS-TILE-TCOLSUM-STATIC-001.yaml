id: PTO-AVS-TILE-TCOLSUM-STATIC-001
summary: "TCOLSUM: selector, bindings, attributes"
instruction: TCOLSUM
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 9 -36 -15 | -4 24 31}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 5 -12 16}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 9 -36 -15 | -4 24 31}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | 5 -12 16}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -3 -1.75 | 1.5 0.75 0.5}}
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in S32
    given: {tiles: {T#1: S32 | -53 -45 42 | 26 21 3}}
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {tiles: {T#1: U32 | 3 48 59 | 8 45 38}}
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 12 51 10 | 13 18 50}}
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in BF16
    breaks: final-iot-last
    given: {tiles: {T#1: BF16 | 1.5 1.75 -3.5 | -1.25 -3 0.75}}
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in E4M3
    breaks: no-shared-binding
    given: {tiles: {T#1: E4M3 | 1.5 -2 -0.75 | 3 1.75 -3.5}}
    run: BSTART.SFU TCOLSUM, E4M3; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in U8
    breaks: no-ior
    given: {tiles: {T#1: U8 | 29 22 13 | 32 10 30}}
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP64
    given: {tiles: {T#1: FP64 | 0.75 -2 -1.75 | 0.5 3.5 -2.5}}
    run: BSTART.SFU TCOLSUM, FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in TF32
    given: {tiles: {T#1: TF32 | 0.75 2.5 -3.5 | 1.75 -0.5 -1.25}}
    run: BSTART.SFU TCOLSUM, TF32; B.DATR TF32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | 2 1.25 1.75 | 3 2.5 0.75}}
    run: BSTART.SFU TCOLSUM, FP16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | -2 -1.25 -0.5 | -3 1.5 3.5}}
    run: BSTART.SFU TCOLSUM, HF32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 7 51 18 | 2 27 43}}
    run: BSTART.SFU TCOLSUM, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S64
    given: {tiles: {T#1: S64 | 48 14 -22 | -47 24 39}}
    run: BSTART.SFU TCOLSUM, S64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
