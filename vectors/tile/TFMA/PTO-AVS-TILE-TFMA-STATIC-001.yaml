id: PTO-AVS-TILE-TFMA-STATIC-001
summary: "TFMA: selector, bindings, attributes"
instruction: TFMA
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -24 -49 51 | -48 55 -56, U#1: S16 | 8 38 -11 | -13 -58 26, M#1: S16 | 4 -48 -36 | -43 -6 31}}
    run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -188 -1910 -597 | 581 -3196 -1425}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: S16 pe_mask=0100 | -24 -49 51 | -48 55 -56
        U#1: S16 pe_mask=0100 | 4 -48 -36 | -43 -6 31
        M#1: S16 pe_mask=0100 | 8 38 -11 | -13 -58 26
    run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100; B.IOT U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -188 -1910 -597 | 581 -3196 -1425}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x1d
    run: BSTART.TEPL 0, 29, S16
  - name: selector 0x1e
    run: BSTART.TEPL 0, 30, S16
  - name: selector 0x3c
    run: BSTART.TEPL 1, 28, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in U32
    given: {tiles: {T#1: U32 | 7 21 49 | 8 33 9, U#1: U32 | 59 45 54 | 5 53 51, M#1: U32 | 18 12 15 | 19 2 53}}
    run: BSTART.VEC TFMA, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | 1.75 -3 0.5 | 0.75 -1.25 -3.5, U#1: FP16 | -0.75 1.5 -1.25 | 2 -2.5 -1.75, M#1: FP16 | -0.75 -3 -1.5 | -3.5 2.5 -0.5}}
    run: BSTART.VEC TFMA, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given: {tiles: {T#1: S32 | -38 -17 -10 | -37 -59 -13, U#1: S32 | -44 -15 26 | -9 33 7, M#1: S32 | 21 -54 -37 | 22 7 33}}
    run: BSTART.VEC TFMA, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {tiles: {T#1: FP32 | 1.5 -2 1.75 | 1.25 -0.75 3, U#1: FP32 | 0.75 -2 1.75 | 3.5 -1.5 -3, M#1: FP32 | -1.5 -1.25 -1.75 | 0.5 3.5 -3}}
    run: BSTART.VEC TFMA, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U64
    breaks: final-iot-last
    given: {tiles: {T#1: U64 | 29 26 45 | 15 10 49, U#1: U64 | 17 2 48 | 59 34 51, M#1: U64 | 38 34 53 | 48 3 57}}
    run: BSTART.VEC TFMA, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: two masks, in E5M2
    breaks: iot-masks-agree
    given: {tiles: {T#1: E5M2 | -1.25 -2.5 -1.5 | -3 1.75 -2, U#1: E5M2 | 3 -0.5 -3.5 | 1.5 -2 1.25, M#1: E5M2 | 1.75 -1.25 -0.5 | 0.75 2 -3}}
    run: BSTART.VEC TFMA, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: TileLegality, retired: 5}
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | -8 -32 -11 | -49 -47 46, U#1: S8 | -16 24 -32 | -26 -31 51, M#1: S8 | -2 25 -7 | 35 30 37}}
    run: BSTART.VEC TFMA, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: an empty B.IOR, in FP64
    breaks: no-ior
    given: {tiles: {T#1: FP64 | -3.5 1.5 -3 | 1.25 2.5 -0.5, U#1: FP64 | -2.5 -0.5 -0.75 | -1.75 -3.5 -1.5, M#1: FP64 | 1.75 2 -0.75 | 2.5 -0.5 -1.5}}
    run: BSTART.VEC TFMA, FP64; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S8
    given: {tiles: {T#1: S8 | 11 -18 -44 | -56 -27 57, U#1: S8 | -36 51 13 | -16 18 48, M#1: S8 | -38 29 12 | -52 -3 8}}
    run: BSTART.VEC TFMA, S8; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a type, in FP64
    given: {tiles: {T#1: FP64 | -3.5 -2.5 -1.75 | -1.25 3 0.75, U#1: FP64 | -1.25 0.5 -1.5 | 2 3.5 -1.75, M#1: FP64 | 3 1.25 -0.75 | 1.5 2.5 0.5}}
    run: BSTART.VEC TFMA, FP64; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | -3 -2 0.75 | 0.5 -1.75 3.5, U#1: E5M2 | 2.5 -3 -0.75 | 1.5 -1.75 -0.5, M#1: E5M2 | -2.5 -3 1.25 | -1.5 0.75 -1.75}}
    run: BSTART.VEC TFMA, E5M2; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a rounding mode, in BF16
    given: {tiles: {T#1: BF16 | 1.25 -3.5 -2 | -0.5 -3 1.75, U#1: BF16 | 1.5 1.75 -0.75 | 0.5 3 -3.5, M#1: BF16 | 3.5 -1.5 1.25 | 1.75 2 0.5}}
    run: BSTART.VEC TFMA, BF16; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with saturation, in FP16
    given: {tiles: {T#1: FP16 | 2.5 -3 -0.75 | 2 -1.75 -0.5, U#1: FP16 | 2.5 -0.5 3.5 | 0.75 -1.75 1.5, M#1: FP16 | -1.75 -0.5 3.5 | 2.5 -1.25 3}}
    run: BSTART.VEC TFMA, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S32
    given: {tiles: {T#1: S32 | -43 53 46 | -21 -45 -41, U#1: S32 | 45 -37 13 | -18 34 9, M#1: S32 | 9 26 -11 | -34 29 7}}
    run: BSTART.VEC TFMA, S32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
