id: PTO-AVS-TILE-TCOLARGMIN-STATIC-001
summary: "TCOLARGMIN: selector, bindings, attributes"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 46 13 24 | 41 56 3}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 1}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 46 13 24 | 41 56 3}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 1 0 1}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, S16
  - name: selector 0x5f
    run: BSTART.TEPL 2, 31, S16
  - name: selector 0x7d
    run: BSTART.TEPL 3, 29, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: FP16 | -2.5 -1.5 -1.75 | 3 -1.25 2}}
  cases:
  - name: a source too many, in FP16
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in S16
    given: {tiles: {T#1: S16 | 19 29 59 | 28 39 52}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {tiles: {T#1: U32 | 22 56 20 | 31 53 39}}
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 17 26 34 | 49 10 21}}
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S32
    breaks: final-iot-last
    given: {tiles: {T#1: S32 | 41 8 53 | 16 44 4}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | 51 37 38 | 35 56 13}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in FP16
    breaks: no-ior
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S16
    given: {tiles: {T#1: S16 | 8 46 29 | 43 25 42}}
    run: BSTART.SFU TCOLARGMIN, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U32
    given: {tiles: {T#1: U32 | 40 29 38 | 7 34 35}}
    run: BSTART.SFU TCOLARGMIN, U32; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S32
    given: {tiles: {T#1: S32 | 59 51 45 | 11 37 17}}
    run: BSTART.SFU TCOLARGMIN, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {tiles: {T#1: BF16 | 1.5 -0.75 -3 | 1.25 -2.5 3.5}}
    run: BSTART.SFU TCOLARGMIN, BF16; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | -2 1.25 0.5 | -3 -2.5 -0.75}}
    run: BSTART.SFU TCOLARGMIN, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U16
    given: {tiles: {T#1: U16 | 16 13 49 | 21 34 50}}
    run: BSTART.SFU TCOLARGMIN, U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
