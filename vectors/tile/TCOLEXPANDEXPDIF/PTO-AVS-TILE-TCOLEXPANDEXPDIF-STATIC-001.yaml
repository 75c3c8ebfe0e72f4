id: PTO-AVS-TILE-TCOLEXPANDEXPDIF-STATIC-001
summary: "TCOLEXPANDEXPDIF: selector, bindings, attributes"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [numeric-profile]
  cases:
  - name: the usual registers
    given: {tiles: {T#1: FP16 | -1.5 2 2.5 | -3 -0.75 -1.25, U#1: FP16 | -3.5 1.25 0.75}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0x4764 2.117 5.754 | 1.648 0.1354 0.1354}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: FP16 pe_mask=0100 | -1.5 2 2.5 | -3 -0.75 -1.25
        N#1: FP16 pe_mask=0100 | -3.5 1.25 0.75
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#1, N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 ulps=1 | 0x4764 2.117 5.754 | 1.648 0.1354 0.1354}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x5f
    run: BSTART.TEPL 2, 31, FP16
  - name: selector 0x7b
    run: BSTART.TEPL 3, 27, FP16
- rule: The bundle binds just the operation's operands, in its own way
  given: {tiles: {T#1: FP32 | -1.75 0.75 3.5 | 0.5 2 -3, U#1: FP32 | -2.5 -0.5 -1.75}}
  cases:
  - name: the first source bound apart, in FP32
    breaks: bindings-packed
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | 1.75 -2 3 | -0.5 2.5 -3.5, U#1: FP16 | 1.75 -2.5 3.5}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP32
    breaks: final-iot-last
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in BF16
    breaks: no-shared-binding
    given: {tiles: {T#1: BF16 | 2.5 -3.5 -3 | 2 -1.5 -1.75, U#1: BF16 | -1.25 -2.5 1.75}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in BF16
    breaks: no-ior
    given: {tiles: {T#1: BF16 | 2.5 -3.5 -3 | 2 -1.5 -1.75, U#1: BF16 | -1.25 -2.5 1.75}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {T#1: FP16 | 3.5 -2.5 1.5 | 1.25 3 -0.5, U#1: FP16 | -1.25 1.5 0.75}}
  cases:
  - name: B.DATR with a layout, in FP16
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP16
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | 3 0.5 1.75, U#1: FP32 | -2.5 -1.5 2}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; B.DATR Zero, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in BF16
    given: {tiles: {T#1: BF16 | 3.5 -2.5 -3 | -1.25 -0.5 1.5, U#1: BF16 | 1.75 1.25 0.5}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
