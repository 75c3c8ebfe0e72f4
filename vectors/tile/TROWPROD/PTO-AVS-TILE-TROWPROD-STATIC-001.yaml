id: PTO-AVS-TILE-TROWPROD-STATIC-001
summary: "TROWPROD: selector, bindings, attributes"
instruction: TROWPROD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -43 9 -25 | -31 7 -57}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 9675 | 12369}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -43 9 -25 | -31 7 -57}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 9675 | 12369}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in FP64
    given: {tiles: {T#1: FP64 | -3.5 -0.75 -1.5 | 2 -1.75 3}}
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in HF32
    given: {tiles: {T#1: HF32 | 0.75 1.5 -1.75 | 2.5 0.5 2}}
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S8
    breaks: bindings-packed
    given: {tiles: {T#1: S8 | -37 -33 -21 | -57 -7 43}}
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U8
    breaks: destination-count
    given: {tiles: {T#1: U8 | 25 55 49 | 17 45 15}}
    run: BSTART.SFU TROWPROD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in E5M2
    breaks: final-iot-last
    given: {tiles: {T#1: E5M2 | 1.5 2 -1.75 | -3 2.5 3.5}}
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {tiles: {T#1: U32 | 41 9 27 | 49 53 29}}
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S16
    breaks: no-ior
    given: {tiles: {T#1: S16 | 33 -17 5 | -37 27 -7}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in TF32
    given: {tiles: {T#1: TF32 | -2.5 3.5 -2 | 0.5 -3 -1.25}}
    run: BSTART.SFU TROWPROD, TF32; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | 19 41 -59 | -21 3 -9}}
    run: BSTART.SFU TROWPROD, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | -1.75 -1.5 -3 | -0.5 -2 -3.5}}
    run: BSTART.SFU TROWPROD, FP64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {tiles: {T#1: S16 | 29 43 5 | -25 -13 -7}}
    run: BSTART.SFU TROWPROD, S16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {tiles: {T#1: U32 | 7 59 49 | 57 41 9}}
    run: BSTART.SFU TROWPROD, U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {tiles: {T#1: E4M3 | -2.5 3.5 -0.5 | 1.75 -1.5 3}}
    run: BSTART.SFU TROWPROD, E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
