id: PTO-AVS-TILE-TPREFETCH-STATIC-001
summary: "TPREFETCH: bindings, attributes, misfits"
instruction: TPREFETCH
origin: avs fill, with the model's results
given: {a0: 0x402, a1: 4}
expect: {fault: TileLegality}
cases:
- rule: The bundle binds just the operation's operands, in its own way
  given: {a0: 0x405}
  cases:
  - name: a destination too many, in U4X2
    breaks: destination-count
    run: BSTART.TPREFETCH U4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a Shared tile too many, in E2M3
    breaks: no-shared-binding
    given: {a0: 0x417}
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; BSTOP
  - name: a GPR too many, in E3M2
    breaks: no-spare-gpr
    run: BSTART.TPREFETCH E3M2; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; BSTOP
  - name: a GPR destination, in FP16
    breaks: no-gpr-destination
    given: {a0: 0x41a}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, ->a7; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in HiF8
    given: {a0: 0x419}
    run: BSTART.TPREFETCH HiF8; B.DATR HiF8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: B.DATR with a padding, in U32
    given: {a0: 0x474}
    run: BSTART.TPREFETCH U32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: B.DATR with a comparison, in E1M2X2
    given: {a0: 0x409}
    run: BSTART.TPREFETCH E1M2X2; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {a0: 0x434}
    run: BSTART.TPREFETCH S32; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: B.DATR with saturation, in S16
    given: {a0: 0x406}
    run: BSTART.TPREFETCH S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given: {a0: 0x40f}
    run: BSTART.TPREFETCH E4M3; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: attributes-apply
  cases:
  - name: local, padding with Max
    run: BSTART.TPREFETCH U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, padding with Min
    run: BSTART.TPREFETCH U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, padding with Null
    run: BSTART.TPREFETCH U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    run: BSTART.TPREFETCH U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.TPREFETCH U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    run: BSTART.TPREFETCH U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: local, LB2 of 2
    breaks: columns-hold-region
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; BSTOP
  - name: local, LB2 of 6
    breaks: columns-power-of-two
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 6; B.IOR a0, a1; BSTOP
  - name: local, a Shared destination too many
    breaks: no-shared-binding
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {T#1: U16 | 18691 28109 10610 | 55357 42920 19097}}
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
