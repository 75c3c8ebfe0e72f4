id: PTO-AVS-TILE-TCOLEXPANDADD-STATIC-001
summary: "TCOLEXPANDADD: selector, bindings, attributes"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -45 52 12 | 54 10 24, U#1: S16 | 7 14 -6}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -38 66 6 | 61 24 18}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | 7 14 -6, M#1: S16 pe_mask=0100 | -45 52 12 | 54 10 24}}
    run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT M#1, U#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 | -38 66 6 | 61 24 18}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x75
    breaks: selector-assigned
    run: BSTART.TEPL 3, 21, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in BF16
    breaks: bindings-packed
    given: {tiles: {T#1: BF16 | -0.5 -2 3.5 | 1.25 -0.75 -1.75, U#1: BF16 | -2 1.75 -0.75}}
    run: BSTART.SFU TCOLEXPANDADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in TF32
    breaks: destination-count
    given: {tiles: {T#1: TF32 | -0.5 1.75 3.5 | 3 2.5 -1.5, U#1: TF32 | -3 1.75 -2.5}}
    run: BSTART.SFU TCOLEXPANDADD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S8
    breaks: final-iot-last
    given: {tiles: {T#1: S8 | -46 48 -54 | -16 -28 7, U#1: S8 | 10 5 -29}}
    run: BSTART.SFU TCOLEXPANDADD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S64
    breaks: no-shared-binding
    given: {tiles: {T#1: S64 | -18 -54 -24 | 49 47 -33, U#1: S64 | 26 -49 37}}
    run: BSTART.SFU TCOLEXPANDADD, S64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in U16
    breaks: no-ior
    given: {tiles: {T#1: U16 | 50 53 11 | 26 17 36, U#1: U16 | 53 43 11}}
    run: BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U32
    given: {tiles: {T#1: U32 | 39 51 30 | 29 42 40, U#1: U32 | 34 23 45}}
    run: BSTART.SFU TCOLEXPANDADD, U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S64
    given: {tiles: {T#1: S64 | 38 39 48 | 54 -22 42, U#1: S64 | 48 -27 49}}
    run: BSTART.SFU TCOLEXPANDADD, S64; B.DATR S64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in FP64
    given: {tiles: {T#1: FP64 | 2 -2.5 -3 | -3.5 0.75 -1.75, U#1: FP64 | -1.25 -3.5 -3}}
    run: BSTART.SFU TCOLEXPANDADD, FP64; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | -3 2.5 3.5 | 0.75 -1.75 0.5, U#1: HF32 | 1.75 -3 0.5}}
    run: BSTART.SFU TCOLEXPANDADD, HF32; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in U64
    given: {tiles: {T#1: U64 | 30 49 47 | 2 7 28, U#1: U64 | 12 39 6}}
    run: BSTART.SFU TCOLEXPANDADD, U64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {tiles: {T#1: U8 | 36 2 34 | 59 17 19, U#1: U8 | 17 33 45}}
    run: BSTART.SFU TCOLEXPANDADD, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
