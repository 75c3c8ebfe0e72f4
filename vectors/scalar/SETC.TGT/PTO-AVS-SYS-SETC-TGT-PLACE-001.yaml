id: PTO-AVS-SYS-SETC-TGT-PLACE-001
summary: Where SETC.TGT may stand
instruction: SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: SETC.TGT may stand in a standard or a floating bundle
  expect: {}
  cases:
  - name: in a standard bundle
    given: {a0: 0xbe6}
    run: BSTART.STD FALL; setc.tgt a0
  - name: in a floating bundle
    given: {a0: 0xb1c}
    run: BSTART.FP FALL; setc.tgt a0
  - name: after a compressed start
    given: {a0: 0xa9e}
    run: C.BSTART.STD FALL; setc.tgt a0
  - name: after a header
    given: {a0: 0xa76}
    run: BSTART.STD FALL; B.CATR aq; setc.tgt a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xb08}
    run: setc.tgt a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xaa0}
    run: BSTART.STD FALL; BSTOP; setc.tgt a0
  - name: in a system bundle
    breaks: bundle-has-target
    given: {a0: 0xa0a}
    run: BSTART.STD FALL; BSTART.SYS FALL; setc.tgt a0
  - name: in an element bundle
    breaks: bundle-has-target
    given: {a0: 0xa0e}
    run: BSTART.VEC TADD, U32; setc.tgt a0
  - name: in a memory bundle
    breaks: bundle-has-target
    given: {a0: 0xb62}
    run: BSTART.TLOAD U32; setc.tgt a0
  - name: in a matrix bundle
    breaks: bundle-has-target
    given: {a0: 0xb60}
    run: BSTART.TMATMUL S8; setc.tgt a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: setc.tgt t#1
