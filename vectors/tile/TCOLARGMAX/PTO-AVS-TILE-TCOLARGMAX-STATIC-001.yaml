id: PTO-AVS-TILE-TCOLARGMAX-STATIC-001
summary: "TCOLARGMAX: selector, bindings, attributes"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 3 7 13 | 42 2 28}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 1}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 3 7 13 | 42 2 28}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 1 0 1}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5e
    run: BSTART.TEPL 2, 30, S16
  - name: selector 0x7c
    run: BSTART.TEPL 3, 28, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {tiles: {T#1: S16 | 58 5 48 | 24 21 45}}
  cases:
  - name: a source too many, in S16
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in U16
    given: {tiles: {T#1: U16 | 18 33 42 | 59 5 30}}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {tiles: {T#1: U32 | 12 31 21 | 58 48 49}}
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S8
    breaks: destination-count
    given: {tiles: {T#1: S8 | 24 58 48 | 27 56 4}}
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP16
    breaks: final-iot-last
    given: {tiles: {T#1: FP16 | -0.75 -0.5 -1.75 | -2 -1.25 -1.5}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in BF16
    breaks: no-shared-binding
    given: {tiles: {T#1: BF16 | -1.75 1.5 2 | 3 -2.5 -0.75}}
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S16
    breaks: no-ior
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U8
    given: {tiles: {T#1: U8 | 20 36 30 | 42 14 5}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S32
    given: {tiles: {T#1: S32 | 28 23 8 | 42 48 59}}
    run: BSTART.SFU TCOLARGMAX, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    given: {tiles: {T#1: BF16 | -2 0.75 1.25 | -0.5 -1.75 -2.5}}
    run: BSTART.SFU TCOLARGMAX, BF16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | 3.5 1.25 1.75 | 2 0.5 0.75}}
    run: BSTART.SFU TCOLARGMAX, FP32; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 28 49 29 | 23 12 3}}
    run: BSTART.SFU TCOLARGMAX, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | 42 32 40 | 27 56 21}}
    run: BSTART.SFU TCOLARGMAX, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
