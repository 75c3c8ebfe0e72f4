id: PTO-AVS-TILE-TROWEXPANDADD-STATIC-001
summary: "TROWEXPANDADD: selector, bindings, attributes"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 6 49 36 | -18 46 4, U#1: S16 | -46 | -47}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -40 3 -10 | -65 -1 -43}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | -46 | -47, U#1: S16 pe_mask=0100 | 6 49 36 | -18 46 4}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, T#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | -40 3 -10 | -65 -1 -43}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x05
    breaks: selector-assigned
    run: BSTART.TEPL 0, 5, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {tiles: {T#1: U8 | 8 3 50 | 34 43 21, U#1: U8 | 9 | 33}}
    run: BSTART.SFU TROWEXPANDADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
    given: {tiles: {T#1: FP16 | 2.5 -1.75 -1.25 | -3 -2 -1.5, U#1: FP16 | -1.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDADD, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S64
    breaks: final-iot-last
    given: {tiles: {T#1: S64 | -49 48 30 | -42 21 -38, U#1: S64 | -53 | -32}}
    run: BSTART.SFU TROWEXPANDADD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S16
    breaks: no-shared-binding
    given: {tiles: {T#1: S16 | 7 22 47 | 12 44 18, U#1: S16 | -45 | -30}}
    run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in E4M3
    breaks: no-ior
    given: {tiles: {T#1: E4M3 | 3.5 -0.75 -1.25 | 2.5 1.75 -2, U#1: E4M3 | -0.5 | 3}}
    run: BSTART.SFU TROWEXPANDADD, E4M3; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in FP64
    given: {tiles: {T#1: FP64 | 0.75 1.5 -2.5 | -2 -1.25 -3, U#1: FP64 | 0.5 | 2.5}}
    run: BSTART.SFU TROWEXPANDADD, FP64; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in BF16
    given: {tiles: {T#1: BF16 | -1.5 3.5 -2.5 | 1.25 0.5 1.75, U#1: BF16 | 2.5 | -1.5}}
    run: BSTART.SFU TROWEXPANDADD, BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {tiles: {T#1: E4M3 | 2 -3 -2.5 | 0.75 -3.5 1.75, U#1: E4M3 | -2.5 | -3}}
    run: BSTART.SFU TROWEXPANDADD, E4M3; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U32
    given: {tiles: {T#1: U32 | 56 29 46 | 8 49 7, U#1: U32 | 58 | 23}}
    run: BSTART.SFU TROWEXPANDADD, U32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {tiles: {T#1: U16 | 28 37 3 | 59 14 20, U#1: U16 | 21 | 55}}
    run: BSTART.SFU TROWEXPANDADD, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given: {tiles: {T#1: S16 | 39 13 -32 | 45 -53 -22, U#1: S16 | -15 | 51}}
    run: BSTART.SFU TROWEXPANDADD, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
