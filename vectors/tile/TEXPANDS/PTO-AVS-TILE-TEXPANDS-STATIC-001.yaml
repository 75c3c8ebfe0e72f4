id: PTO-AVS-TILE-TEXPANDS-STATIC-001
summary: "TEXPANDS: selector, bindings, attributes"
instruction: TEXPANDS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {a0: 0x33487b71346bffc7}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -57 -57 -57 | -57 -57 -57}}
  - name: other registers
    given: {s0: 0x33487b71346bffc7, flags: invalid divide-by-zero overflow underflow inexact}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR s0; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -57 -57 -57 | -57 -57 -57}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x33
    run: BSTART.TEPL 1, 19, S16
  - name: selector 0x39
    run: BSTART.TEPL 1, 25, S16
  - name: selector 0x3f
    run: BSTART.TEPL 1, 31, S16
  - name: selector 0x7b
    run: BSTART.TEPL 3, 27, S16
- rule: The bundle binds just the operation's operands, in its own way
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too few, in HF32
    breaks: destination-count
    given: {a0: 0x3d2fea33c0200000}
    run: BSTART.VEC TEXPANDS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; BSTOP
  - name: no last, in E4M3
    breaks: final-iot-last
    given: {a0: 0xe0967cd1a745dc0}
    run: BSTART.VEC TEXPANDS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in U32
    breaks: no-shared-binding
    given: {a0: 0xb153532900000010}
    run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {a0: 0x6da7e8d7bc6fffd1}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    given: {a0: 0xcb9d5db13fc00000}
    run: BSTART.VEC TEXPANDS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in BF16
    given: {a0: 0x3ef256fdd27fbf40}
    run: BSTART.VEC TEXPANDS, BF16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a type, in FP16
    given: {a0: 0x4c52e3663d07c100}
    run: BSTART.VEC TEXPANDS, FP16; B.DATR FP16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a comparison, in U64
    given: {a0: 22}
    run: BSTART.VEC TEXPANDS, U64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with a rounding mode, in FP32
    given: {a0: 0x87fbf6ff40200000}
    run: BSTART.VEC TEXPANDS, FP32; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with saturation, in U16
    given: {a0: 0xc4507d28a0d10009}
    run: BSTART.VEC TEXPANDS, U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in U32
    given: {a0: 0x8957420d00000021}
    run: BSTART.VEC TEXPANDS, U32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
