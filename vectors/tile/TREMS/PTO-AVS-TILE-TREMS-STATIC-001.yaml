id: PTO-AVS-TILE-TREMS-STATIC-001
summary: "TREMS: selector, bindings, attributes"
instruction: TREMS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x2f401885f361fffd, tiles: {T#1: S16 | -25 -44 33 | 20 13 19}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -1 -2 0 | -1 -2 -2}}
  - name: other registers
    given: {s4: 0x2f401885f361fffd, flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | -25 -44 33 | 20 13 19}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR s4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -1 -2 0 | -1 -2 -2}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x34
    run: BSTART.TEPL 1, 20, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in U64
    given: {a0: 22, tiles: {T#1: U64 | 35 6 9 | 57 26 53}}
    run: BSTART.SFU TREMS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in S64
    given: {a0: 15, tiles: {T#1: S64 | -23 5 13 | -46 45 -48}}
    run: BSTART.SFU TREMS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP32
    breaks: bindings-packed
    given: {a0: 0xf1aed9113fa00000, tiles: {T#1: FP32 | -0.5 0x3f9fffff*2 | 3 -2 -1.75}}
    run: BSTART.SFU TREMS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in E4M3
    breaks: destination-count
    given: {a0: 0xefe4870afb73a13c, tiles: {T#1: E4M3 | 0.75 -2.5 1.75 | -1.25 2 0.5}}
    run: BSTART.SFU TREMS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U32
    breaks: final-iot-last
    given: {a0: 0xccb2cd9b0000000a, tiles: {T#1: U32 | 49 57 7 | 15 3 16}}
    run: BSTART.SFU TREMS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U8
    breaks: no-shared-binding
    given: {a0: 0xc63fda7a4f3ef908, tiles: {T#1: U8 | 10 55 28 | 42 5 26}}
    run: BSTART.SFU TREMS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S32
    breaks: no-spare-gpr
    given: {a0: 0x1fba7217ffffffed, tiles: {T#1: S32 | 22 -29 -31 | 6 42 7}}
    run: BSTART.SFU TREMS, S32; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S16
    breaks: no-gpr-destination
    given: {a0: 0xc4c8256170730011, tiles: {T#1: S16 | -38 -40 -18 | -28 -46 3}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR, in S8
    breaks: divisor-nonzero
    given: {tiles: {T#1: S8 | 23 -11 -4 | 15 31 48}}
    run: BSTART.SFU TREMS, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {a0: 15, tiles: {T#1: S64 | 23 -49 6 | 39 -56 15}}
    run: BSTART.SFU TREMS, S64; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0xbae58bc76fbf0024, tiles: {T#1: S16 | 56 -12 -19 | -7 14 -42}}
    run: BSTART.SFU TREMS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {a0: 0xe04ad98300000025, tiles: {T#1: U32 | 59 2 58 | 55 50 15}}
    run: BSTART.SFU TREMS, U32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U64
    given: {a0: 6, tiles: {T#1: U64 | 13 19 33 | 34 15 44}}
    run: BSTART.SFU TREMS, U64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    given: {a0: 0xc0c271093f000000, tiles: {T#1: TF32 | -0.75 0.4998 0.4998 | 0.4998 1.75 0.4998}}
    run: BSTART.SFU TREMS, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {a0: 0xc1ec9a34f2373fa0, tiles: {T#1: BF16 | 1.24 1.75 1.5 | -2 -0.5 -3.5}}
    run: BSTART.SFU TREMS, BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
