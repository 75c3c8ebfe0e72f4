id: PTO-AVS-TILE-TFILLPAD-STATIC-001
summary: "TFILLPAD: selector, bindings, attributes"
instruction: TFILLPAD
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0xe8f79586768b0038, tiles: {T#1: S16 | -34 -45 -31 | -57 11 58}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=56 | -34 -45 -31 | -57 11 58}}
  - name: other registers
    given: {a7: 0xe8f79586768b0038, flags: invalid divide-by-zero overflow underflow inexact, tiles: {N#1: S16 pe_mask=0100 | -34 -45 -31 | -57 11 58}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT N#1, mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 pad=56 | -34 -45 -31 | -57 11 58}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x25
    run: BSTART.TEPL 1, 5, S16
  - name: selector 0x61
    run: BSTART.TEPL 3, 1, S16
  - name: selector 0x75
    run: BSTART.TEPL 3, 21, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in BF16
    given: {a0: 0xe60fae3f5a213fc0, tiles: {T#1: BF16 | -2 3.5 -0.5 | -2.5 -1.5 -1.75}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in E4M3
    given: {a0: 0xfbfaa58bbbdf7d3a, tiles: {T#1: E4M3 | 1.25 1.75 -0.5 | -1.5 -2 3.5}}
    run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in FP32
    breaks: destination-count
    given: {a0: 0x5601e4d9c0400000, tiles: {T#1: FP32 | -3 -2.5 0.75 | 2 1.25 3.5}}
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in S32
    breaks: destination-count
    given: {a0: 0x98c777c50000001b, tiles: {T#1: S32 | 18 43 12 | -3 -40 39}}
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in U8
    breaks: final-iot-last
    given: {a0: 0xa595c7554c26a32b, tiles: {T#1: U8 | 52 48 10 | 39 44 7}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
    given: {a0: 0xa49aa2c340200000, tiles: {T#1: HF32 | 3 0.75 1.75 | -0.5 -1.5 3.5}}
    run: BSTART.SFU TFILLPAD, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E3M2
    breaks: no-spare-gpr
    given: {a0: 0x9c2da6b2acf84f32, tiles: {T#1: E3M2 | -0.75 1.25 1.5 | 3 -3.5 -1.75}}
    run: BSTART.SFU TFILLPAD, E3M2; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E8M0
    breaks: no-gpr-destination
    given: {a0: 0xddbffb7142bd1b7e, tiles: {T#1: E8M0 | 1 2 2 | 2 4 4}}
    run: BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in S32
    given: {a0: 0xe478c32900000016, tiles: {T#1: S32 | -19 -46 7 | -27 -16 -31}}
    run: BSTART.SFU TFILLPAD, S32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in S16
    given: {a0: 0xfc1268777689001f, tiles: {T#1: S16 | -35 29 2 | -42 -47 38}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given: {a0: 0xe197202300000016, tiles: {T#1: U32 | 39 37 58 | 19 11 31}}
    run: BSTART.SFU TFILLPAD, U32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in U8
    given: {a0: 0xacc41128e72d3f1a, tiles: {T#1: U8 | 37 28 3 | 11 12 18}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E8M0
    given: {a0: 0x4d31a1659d836380, tiles: {T#1: E8M0 | 2 0.5 2 | 1 4 2}}
    run: BSTART.SFU TFILLPAD, E8M0; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given: {a0: 0xde55014f40400000, tiles: {T#1: HF32 | 1.25 -0.75 2 | -0.5 -3 -3.5}}
    run: BSTART.SFU TFILLPAD, HF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
