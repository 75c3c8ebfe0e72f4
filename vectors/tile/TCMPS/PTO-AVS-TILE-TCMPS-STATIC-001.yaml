id: PTO-AVS-TILE-TCMPS-STATIC-001
summary: "TCMPS: selector, bindings, attributes"
instruction: TCMPS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x4d3a66922c7ffea, tiles: {T#1: S16 | 55 49 18 | 33 2 -35}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 1 1 | 1 1 0}}
  - name: other registers
    given: {s4: 0x4d3a66922c7ffea, flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | 55 49 18 | 33 2 -35}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR s4; B.IOT N#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pe_mask=0100 pad=0 | 1 1 1 | 1 1 0}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x2f
    run: BSTART.TEPL 1, 15, S16
  - name: selector 0x3d
    run: BSTART.TEPL 1, 29, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in TF32
    given: {a0: 0xadf1ec833f000000, tiles: {T#1: TF32 | 1.25 -3.5 2 | 0.5 -2.5 1.75}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in E4M3
    given: {a0: 0x925830a520d45f34, tiles: {T#1: E4M3 | 3 1.75 -1.5 | -2.5 -0.5 2}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in BF16
    breaks: bindings-packed
    given: {a0: 0xe8e1629771cd3f00, tiles: {T#1: BF16 | -2 -0.75 2.5 | 1.25 -3.5 1.5}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP32
    breaks: destination-count
    given: {a0: 0xfb1360fb40600000, tiles: {T#1: FP32 | 1.25 -0.5 -1.75 | 2.5 -3 0.75}}
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given: {a0: 0xbffb68f59b2d000b, tiles: {T#1: S16 | 6 -59 24 | -15 10 41}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {a0: 0xe490db950000001c, tiles: {T#1: U32 | 23 10 33 | 52 37 39}}
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S32
    breaks: no-spare-gpr
    given: {a0: 0x6b2f13dfffffffc7, tiles: {T#1: S32 | 19 -38 22 | -35 -41 -12}}
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    given: {a0: 0x7bfa1838fa731dc, tiles: {T#1: S8 | -13 10 -6 | -12 -56 53}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S64
    given: {a0: 44, tiles: {T#1: S64 | 41 29 -26 | -34 51 30}}
    run: BSTART.VEC TCMPS, S64; B.DATR DN2ND, Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in U32
    given: {a0: 0xe1fee7ed0000002f, tiles: {T#1: U32 | 51 39 23 | 24 12 46}}
    run: BSTART.VEC TCMPS, U32; B.DATR U32, Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {a0: 0x736a8c1bffffffe8, tiles: {T#1: S32 | -3 -32 39 | 15 -21 -10}}
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GT, RNA; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in FP64
    given: {a0: 0xbfe8000000000000, tiles: {T#1: FP64 | 1.5 -2.5 -2 | 3.5 -0.75 0.5}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GE, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U8
    given: {a0: 0xcac1b31f8c61d91f, tiles: {T#1: U8 | 29 19 27 | 2 25 44}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LT, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
