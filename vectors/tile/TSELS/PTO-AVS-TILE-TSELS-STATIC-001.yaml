id: PTO-AVS-TILE-TSELS-STATIC-001
summary: "TSELS: selector, bindings, attributes"
instruction: TSELS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x8c52a04cc8c10019, tiles: {T#1: PRED shape=16x4 | 1 0 1 | 1 0 0, U#1: S16 | 23 36 -11 | -43 19 32}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 23 25 -11 | -43 25 25}}
  - name: other registers
    given:
      s0: 0x8c52a04cc8c10019
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: S16 pe_mask=0100 | 23 36 -11 | -43 19 32
        M#1: PRED shape=16x4 pe_mask=0100 | 1 0 1 | 1 0 0
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR s0; B.IOT M#1, U#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 23 25 -11 | -43 25 25}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x32
    run: BSTART.TEPL 1, 18, S16
  - name: selector 0x38
    run: BSTART.TEPL 1, 24, S16
  - name: selector 0x3e
    run: BSTART.TEPL 1, 30, S16
  - name: selector 0x7a
    run: BSTART.TEPL 3, 26, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in E4M3
    given: {a0: 0x414d8819738695be, tiles: {T#1: PRED shape=32x4 | 0 0 1 | 0 1 1, U#1: E4M3 | -1.75 -2.5 -0.5 | -2 1.5 -3}}
    run: BSTART.VEC TSELS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S8
    given: {a0: 0x855fd3893011fd1d, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 0 0 0, U#1: S8 | 46 41 -6 | -11 3 -36}}
    run: BSTART.VEC TSELS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U32
    breaks: bindings-packed
    given: {a0: 0xa65113e500000015, tiles: {T#1: PRED shape=8x4 | 1 0 0 | 1 1 0, U#1: U32 | 59 37 28 | 17 40 42}}
    run: BSTART.VEC TSELS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in S16
    breaks: destination-count
    given: {a0: 0xf0b33f4bcf350016, tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 0 1, U#1: S16 | 29 11 40 | 21 -23 50}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: no last, in U16
    breaks: final-iot-last
    given: {a0: 0xf3c6f276ab650029, tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: U16 | 41 47 10 | 49 9 21}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: a Shared tile too many, in E5M2
    breaks: no-shared-binding
    given: {a0: 0xe4a80cea3148073e, tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 0 0, U#1: E5M2 | 3 1.25 2.5 | 1.75 2 0.75}}
    run: BSTART.VEC TSELS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in TF32
    tags: [version-specific]
    breaks: no-spare-gpr
    given: {a0: 0xbc0382e13fe00000, tiles: {T#1: PRED shape=8x4 | 0 0 1 | 1 1 0, U#1: TF32 | -3 0.5 -1.75 | -3.5 1.5 2.5}}
    run: BSTART.VEC TSELS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 0x8e00179940600000, tiles: {T#1: PRED shape=8x4 | 1 1 0 | 1 0 0, U#1: FP32 | 1.75 -3 1.25 | 3.5 2 0.75}}
    run: BSTART.VEC TSELS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in S32
    given: {a0: 0x1b834b0bffffffe3, tiles: {T#1: PRED shape=8x4 | 1 1 0 | 1 0 0, U#1: S32 | -49 -35 -31 | 56 -16 2}}
    run: BSTART.VEC TSELS, S32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a type, in S16
    given: {a0: 0xf4a88d6ad3330023, tiles: {T#1: PRED shape=16x4 | 1 1 0 | 1 0 0, U#1: S16 | -13 10 -43 | 44 53 33}}
    run: BSTART.VEC TSELS, S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E4M3
    given: {a0: 0x5a45e32e26951fbe, tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 1, U#1: E4M3 | -3.5 -0.5 -1.5 | 0.75 -1.75 1.25}}
    run: BSTART.VEC TSELS, E4M3; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given: {a0: 0x3ff8000000000000, tiles: {T#1: PRED shape=4x4 | 1 0 0 | 1 0 1, U#1: FP64 | 2 1.75 -2.5 | -3.5 -1.5 1.25}}
    run: BSTART.VEC TSELS, FP64; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in TF32
    tags: [version-specific]
    given: {a0: 0xde0dee413f400000, tiles: {T#1: PRED shape=8x4 | 0 0 1 | 0 1 1, U#1: TF32 | -1.25 -0.5 1.75 | 2 3.5 0.75}}
    run: BSTART.VEC TSELS, TF32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {a0: 0xb6b5425300000003, tiles: {T#1: PRED shape=8x4 | 1 0 1 | 0 0 1, U#1: U32 | 53 22 59 | 27 45 12}}
    run: BSTART.VEC TSELS, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
