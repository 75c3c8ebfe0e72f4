id: PTO-AVS-BLOCK-TPREFETCH-SCHEMA-001
summary: "BSTART.TPREFETCH: operand shapes, bindings"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a0: 0x409, a1: 4}
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  breaks: dimensions-nonzero
  cases:
  - name: LB0 of zero, in TF32
    given: {a0: 0x44c}
    run: BSTART.TPREFETCH TF32; C.B.DIMI 0, 2, 4; B.IOR a0, a1; BSTOP
  - name: LB0 of twice as much, in S4X2
    breaks: columns-hold-region
    given: {a0: 0x413}
    run: BSTART.TPREFETCH S4X2; C.B.DIMI 6, 2, 4; B.IOR a0, a1; BSTOP
  - name: LB1 of zero, in S32
    given: {a0: 0x46c}
    run: BSTART.TPREFETCH S32; C.B.DIMI 3, 0, 4; B.IOR a0, a1; BSTOP
  - name: LB2 of zero, in E5M2
    given: {a0: 0x41d}
    run: BSTART.TPREFETCH E5M2; C.B.DIMI 3, 2, 0; B.IOR a0, a1; BSTOP
  - name: LB2 of one more, in E4M3
    breaks: columns-power-of-two
    given: {a0: 0x417}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 3, 2, 5; B.IOR a0, a1; BSTOP
  - name: LB2 of half as much, in S8
    breaks: columns-hold-region
    run: BSTART.TPREFETCH S8; C.B.DIMI 3, 2, 2; B.IOR a0, a1; BSTOP
  - name: no LB2, in E4M3
    tags: [default-dimensions]
    breaks: columns-power-of-two
    given: {a0: 0x40f}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 3, 2; B.IOR a0, a1; BSTOP
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a destination too many, in FP16
    breaks: destination-count
    given: {a0: 0x432}
    run: BSTART.TPREFETCH FP16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: a Shared tile too many, in U4X2
    breaks: no-shared-binding
    run: BSTART.TPREFETCH U4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S201, mask=1111; BSTOP
  - name: a GPR too many, in U16
    breaks: no-spare-gpr
    given: {a0: 0x402}
    run: BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1, a7; BSTOP
