id: PTO-AVS-TILE-TROWARGMIN-STATIC-001
summary: "TROWARGMIN: selector, bindings, attributes"
instruction: TROWARGMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 5 31 10 | 33 28 38}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 5 31 10 | 33 28 38}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 pe_mask=0100 | 0 | 1}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4f
    breaks: selector-assigned
    run: BSTART.TEPL 2, 15, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S32 | 50 58 26 | 11 39 44}}
  cases:
  - name: a source too many, in S32
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in BF16
    given: {tiles: {T#1: BF16 | -3 1.5 -1.25 | 1.75 0.75 -2}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {tiles: {T#1: U8 | 50 52 47 | 43 51 44}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: U32 | 3 24 20 | 12 50 47}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U16
    breaks: final-iot-last
    given: {tiles: {T#1: U16 | 39 34 42 | 26 18 45}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | -1.25 3.5 0.75 | 0.5 -3 2}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S32
    breaks: no-ior
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S16
    given: {tiles: {T#1: S16 | 12 43 7 | 48 18 9}}
    run: BSTART.SFU TROWARGMIN, S16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in FP32
    given: {tiles: {T#1: FP32 | -1.25 -1.5 -0.75 | 1.75 -2.5 -0.5}}
    run: BSTART.SFU TROWARGMIN, FP32; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {T#1: BF16 | 1.5 2 3.5 | -0.5 0.75 -3}}
    run: BSTART.SFU TROWARGMIN, BF16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S8
    given: {tiles: {T#1: S8 | 30 49 5 | 2 48 56}}
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {tiles: {T#1: U8 | 5 39 9 | 24 26 31}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: FP16 | 3.5 1.75 -1.5 | 2.5 -0.5 0.75}}
    run: BSTART.SFU TROWARGMIN, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
