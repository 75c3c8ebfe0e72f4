id: PTO-AVS-TILE-TROWEXPANDDIV-STATIC-001
summary: "TROWEXPANDDIV: selector, bindings, attributes"
instruction: TROWEXPANDDIV
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | -56 -54 -15 | 12 33 36, U#1: S16 | -57 | -11}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 0 | -1 -3 -3}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: S16 pe_mask=0100 | -56 -54 -15 | 12 33 36, N#1: S16 pe_mask=0100 | -57 | -11}}
    run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | 0 0 0 | -1 -3 -3}}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: the first source bound apart, in E5M2
    breaks: bindings-packed
    given: {tiles: {T#1: E5M2 | 3 -1.5 3.5 | -2.5 1.25 0.5, U#1: E5M2 | -3 | 0.5}}
    run: BSTART.SFU TROWEXPANDDIV, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in U16
    breaks: destination-count
    given: {tiles: {T#1: U16 | 54 36 35 | 56 30 8, U#1: U16 | 5 | 40}}
    run: BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in S32
    breaks: final-iot-last
    given: {tiles: {T#1: S32 | 45 38 49 | 20 30 47, U#1: S32 | -28 | -24}}
    run: BSTART.SFU TROWEXPANDDIV, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in S64
    breaks: no-shared-binding
    given: {tiles: {T#1: S64 | 9 -46 53 | -58 56 44, U#1: S64 | -19 | 9}}
    run: BSTART.SFU TROWEXPANDDIV, S64; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: an empty B.IOR, in TF32
    breaks: no-ior
    given: {tiles: {T#1: TF32 | 0.5 1.5 -3.5 | 0.75 1.25 -2.5, U#1: TF32 | -1.75 | 1.25}}
    run: BSTART.SFU TROWEXPANDDIV, TF32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S16
    given: {tiles: {T#1: S16 | -49 -31 37 | 18 3 29, U#1: S16 | -35 | 20}}
    run: BSTART.SFU TROWEXPANDDIV, S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in E5M2
    given: {tiles: {T#1: E5M2 | 0.75 0.5 2.5 | -1.75 -1.5 3, U#1: E5M2 | -2 | -2.5}}
    run: BSTART.SFU TROWEXPANDDIV, E5M2; B.DATR E5M2, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in U8
    given: {tiles: {T#1: U8 | 24 19 40 | 47 46 50, U#1: U8 | 29 | 34}}
    run: BSTART.SFU TROWEXPANDDIV, U8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {tiles: {T#1: S32 | 32 59 4 | 22 44 7, U#1: S32 | -28 | 29}}
    run: BSTART.SFU TROWEXPANDDIV, S32; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in E4M3
    given: {tiles: {T#1: E4M3 | -2.5 -2 -0.5 | -1.5 -1.25 -3.5, U#1: E4M3 | 3 | -0.5}}
    run: BSTART.SFU TROWEXPANDDIV, E4M3; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U64
    given: {tiles: {T#1: U64 | 17 55 23 | 40 7 19, U#1: U64 | 49 | 2}}
    run: BSTART.SFU TROWEXPANDDIV, U64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
