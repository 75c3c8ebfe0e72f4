id: PTO-AVS-TILE-TROWEXPANDEXPDIF-STATIC-001
summary: "TROWEXPANDEXPDIF: selector, bindings, attributes"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
given: {tiles: {T#1: BF16 | -2 3.5 1.75 | -1.5 -1.25 -0.5}}
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | -1.25 2.5 0.5 | 2 -3.5 -1.5, U#1: FP16 | -1.25 | -2.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 1 0x5151 5.754 | 90 0.368 2.71875}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP16 pe_mask=0100 | -1.25 2.5 0.5 | 2 -3.5 -1.5, M#1: FP16 pe_mask=0100 | -1.25 | -2.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 ulps=1 | 1 0x5151 5.754 | 90 0.368 2.71875}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x4f
    breaks: selector-assigned
    given: {tiles: {T#1: none}}
    run: BSTART.TEPL 2, 15, FP16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  given: {tiles: {T#1: FP16 | 2 0.75 1.75 | 1.25 -2.5 -0.5, U#1: FP16 | 2 | -1.75}}
  cases:
  - name: the first source bound apart, in FP16
    breaks: bindings-packed
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in BF16
    breaks: destination-count
    given: {tiles: {T#1: BF16 | 0.75 0.5 1.5 | -2.5 1.75 3, U#1: BF16 | -1.5 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP16
    breaks: final-iot-last
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {tiles: {T#1: FP32 | 1.25 1.75 1.5 | 3 -2.5 -0.5, U#1: FP32 | -3 | 3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in FP32
    breaks: no-ior
    given: {tiles: {T#1: FP32 | 1.25 1.75 1.5 | 3 -2.5 -0.5, U#1: FP32 | -3 | 3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {U#1: BF16 | 0.5 | 1.75}}
  cases:
  - name: B.DATR with a layout, in BF16
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in BF16
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3.5 -0.5 | -0.75 1.75 -2, U#1: FP16 | -3.5 | 3}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in FP32
    given: {tiles: {T#1: FP32 | 3.5 -2.5 -1.25 | -3 -2 0.5, U#1: FP32 | 0.5 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
