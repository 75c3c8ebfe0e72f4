id: PTO-AVS-BLOCK-QUANTIZATION-SCHEMA-001
summary: "TQUANT: bindings, destination types"
instruction: TQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000, tiles: {T#1: FP32 | -3 -1.25 -0.75 | 1.5 1.75 -2.5}}
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  given: {a1: 20}
  cases:
  - name: a source too many, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source bound apart, in FP32
    breaks: bindings-packed
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a destination too few, in FP32
    breaks: destination-count
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in FP32
    breaks: final-iot-last
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in FP32
    breaks: no-spare-gpr
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in FP32
    breaks: no-gpr-destination
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR names the destination's type, and FP32 pairs with S8 and U8 alone
  breaks: destination-type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: to FP64
    given: {tiles: {T#1: FP32 | 3 0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR FP64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HiF8
    given: {tiles: {T#1: FP32 | 2 3}}
    run: BSTART.SFU TQUANT, FP32; B.DATR HiF8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E8M0
    given: {tiles: {T#1: FP32 | 0.5 2}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E8M0, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U64
    given: {tiles: {T#1: FP32 | 2 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
