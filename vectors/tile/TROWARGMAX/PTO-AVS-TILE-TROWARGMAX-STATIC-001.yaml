id: PTO-AVS-TILE-TROWARGMAX-STATIC-001
summary: "TROWARGMAX: selector, bindings, attributes"
instruction: TROWARGMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 43 57 47 | 25 5 15}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 43 57 47 | 25 5 15}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 1 | 0}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4e
    breaks: selector-assigned
    run: BSTART.TEPL 2, 14, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S16 | 15 26 11 | 17 18 45}}
  cases:
  - name: a source too many, in S16
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 2.5 -0.5 -2 | 1.5 3 0.75}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {tiles: {T#1: U8 | 3 13 39 | 9 18 38}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {tiles: {T#1: S32 | 35 53 8 | 4 27 17}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP32
    breaks: final-iot-last
    given: {tiles: {T#1: FP32 | 0.75 -1.25 -3.5 | -1.5 -1.75 -2}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | 56 53 34 | 42 23 46}}
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S16
    breaks: no-ior
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP32
    given: {tiles: {T#1: FP32 | 1.75 -2 -0.5 | -1.25 -3 2.5}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S32
    given: {tiles: {T#1: S32 | 5 18 21 | 4 54 25}}
    run: BSTART.SFU TROWARGMAX, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U16
    given: {tiles: {T#1: U16 | 12 2 8 | 6 34 48}}
    run: BSTART.SFU TROWARGMAX, U16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 | 28 25 8 | 46 16 43}}
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | -0.75 -0.5 -2.5 | -3.5 -1.5 -2}}
    run: BSTART.SFU TROWARGMAX, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {tiles: {T#1: S8 | 11 2 42 | 21 35 55}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
