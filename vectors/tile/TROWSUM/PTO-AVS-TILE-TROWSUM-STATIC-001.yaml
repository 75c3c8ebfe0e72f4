id: PTO-AVS-TILE-TROWSUM-STATIC-001
summary: "TROWSUM: selector, bindings, attributes"
instruction: TROWSUM
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -8 -7 -14 | -47 -10 4}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -29 | -53}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -8 -7 -14 | -47 -10 4}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -29 | -53}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in S32
    given: {tiles: {T#1: S32 | 10 58 15 | -57 11 33}}
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in S8
    given: {tiles: {T#1: S8 | 51 33 48 | -40 45 31}}
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S64
    breaks: bindings-packed
    given: {tiles: {T#1: S64 | 57 -7 37 | 5 -6 -21}}
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in E5M2
    breaks: destination-count
    given: {tiles: {T#1: E5M2 | 1.25 1.75 2 | -3.5 -0.5 0.75}}
    run: BSTART.SFU TROWSUM, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in E4M3
    breaks: final-iot-last
    given: {tiles: {T#1: E4M3 | 1.25 -2 1.5 | -2.5 -0.5 -3.5}}
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {tiles: {T#1: HF32 | 1.75 1.25 1.5 | -3.5 -0.75 -3}}
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in U16
    breaks: no-ior
    given: {tiles: {T#1: U16 | 29 36 50 | 56 49 42}}
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {tiles: {T#1: S64 | -40 -53 36 | -23 -39 33}}
    run: BSTART.SFU TROWSUM, S64; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S32
    given: {tiles: {T#1: S32 | -28 25 -19 | -45 20 16}}
    run: BSTART.SFU TROWSUM, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    given: {tiles: {T#1: FP16 | -0.5 2.5 1.5 | -0.75 -2 1.25}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 | 10 44 21 | 27 53 14}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {tiles: {T#1: TF32 | -3 2.5 -1.75 | 3.5 0.5 -1.25}}
    run: BSTART.SFU TROWSUM, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 | 30 46 16 | 11 37 8}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
