id: PTO-AVS-TILE-TROWMAX-STATIC-001
summary: "TROWMAX: selector, bindings, attributes"
instruction: TROWMAX
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 33 51 -26 | -27 36 20}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 51 | 36}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 33 51 -26 | -27 36 20}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 51 | 36}}
- rule: A selector one bit away that names nothing is illegal
  cases:
  - name: selector 0x61
    breaks: selector-assigned
    run: BSTART.TEPL 3, 1, S16
    expect: {fault: IllegalInstruction}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in BF16
    given: {tiles: {T#1: BF16 | -0.5 -0.75 1.75 | -3 -1.5 1.25}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in S32
    given: {tiles: {T#1: S32 | -58 -9 -31 | 2 19 16}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in FP64
    breaks: bindings-packed
    given: {tiles: {T#1: FP64 | -1.25 -1.5 0.75 | -3.5 3 -0.5}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in U8
    breaks: destination-count
    given: {tiles: {T#1: U8 | 15 8 59 | 39 38 37}}
    run: BSTART.SFU TROWMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S16
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | 16 -4 7 | -10 30 -40}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S8
    breaks: no-shared-binding
    given: {tiles: {T#1: S8 | 56 19 4 | -47 -59 25}}
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in FP32
    breaks: no-ior
    given: {tiles: {T#1: FP32 | -0.75 1.5 -1.25 | 3.5 1.75 -0.5}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E4M3
    given: {tiles: {T#1: E4M3 | -0.75 1.25 -1.5 | -2 -3.5 3}}
    run: BSTART.SFU TROWMAX, E4M3; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U16
    given: {tiles: {T#1: U16 | 19 27 10 | 51 30 31}}
    run: BSTART.SFU TROWMAX, U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 43 35 28 | 41 26 49}}
    run: BSTART.SFU TROWMAX, U32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S16
    given: {tiles: {T#1: S16 | -3 -8 -26 | 18 57 -38}}
    run: BSTART.SFU TROWMAX, S16; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U64
    given: {tiles: {T#1: U64 | 46 50 32 | 41 51 58}}
    run: BSTART.SFU TROWMAX, U64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E5M2
    given: {tiles: {T#1: E5M2 | -2 -0.75 3.5 | 1.25 -3 1.5}}
    run: BSTART.SFU TROWMAX, E5M2; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
