id: PTO-AVS-BLOCK-TTRI-SCHEMA-001
summary: "TTRI: bindings, defaults"
instruction: TTRI
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a destination too few, in U32
    breaks: destination-count
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given: {a1: 1}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: a Shared tile too many, in FP32
    breaks: no-shared-binding
    given: {a1: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in S16
    breaks: no-spare-gpr
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a GPR destination, in S32
    breaks: no-gpr-destination
    run: BSTART.SFU TTRI, S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TTRI, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 2}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 1 1 0}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a1: 1}
    run: BSTART.SFU TTRI, S16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TTRI, S16; C.B.DIMI 0, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TTRI, S16; C.B.DIMI 1, 0, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TTRI, S16; C.B.DIMI 1, 1, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no B.IOR
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 0 0 | 1 1 0}}
  - name: only the first GPR
    given: {a0: 2}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 1 1 | 1 1 1}}
