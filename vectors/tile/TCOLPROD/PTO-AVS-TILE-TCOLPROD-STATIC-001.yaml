id: PTO-AVS-TILE-TCOLPROD-STATIC-001
summary: "TCOLPROD: selector, bindings, attributes"
instruction: TCOLPROD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: S16 | 41 -13 -53 | 45 31 11}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1845 -403 -583}}
  - name: other registers
    given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: S16 pe_mask=0100 | 41 -13 -53 | 45 31 11}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 1845 -403 -583}}
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in BF16
    given: {tiles: {T#1: BF16 | -1.5 2.5 3 | 3.5 -1.75 1.25}}
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in FP16
    given: {tiles: {T#1: FP16 | -1.5 2 -3.5 | 0.75 -1.75 3}}
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in U64
    breaks: bindings-packed
    given: {tiles: {T#1: U64 | 5 41 49 | 9 13 59}}
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too few, in S16
    breaks: destination-count
    given: {tiles: {T#1: S16 | -21 35 -43 | 13 -53 17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in U8
    breaks: final-iot-last
    given: {tiles: {T#1: U8 | 31 57 47 | 41 27 33}}
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a Shared tile too many, in E5M2
    breaks: no-shared-binding
    given: {tiles: {T#1: E5M2 | -3 3.5 2.5 | 1.75 -0.75 2}}
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an empty B.IOR, in S32
    breaks: no-ior
    given: {tiles: {T#1: S32 | -35 45 -17 | 15 25 13}}
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in E5M2
    given: {tiles: {T#1: E5M2 | -1.25 -0.5 -1.5 | -1.75 -3.5 2}}
    run: BSTART.SFU TCOLPROD, E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S8
    given: {tiles: {T#1: S8 | 57 -7 35 | 37 53 5}}
    run: BSTART.SFU TCOLPROD, S8; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {tiles: {T#1: U32 | 27 35 57 | 43 21 23}}
    run: BSTART.SFU TCOLPROD, U32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U8
    given: {tiles: {T#1: U8 | 51 13 43 | 59 29 47}}
    run: BSTART.SFU TCOLPROD, U8; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in S64
    given: {tiles: {T#1: S64 | 13 17 53 | -39 15 -45}}
    run: BSTART.SFU TCOLPROD, S64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {tiles: {T#1: E4M3 | 0.75 1.75 -3.5 | -1.5 -2.5 -0.5}}
    run: BSTART.SFU TCOLPROD, E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
