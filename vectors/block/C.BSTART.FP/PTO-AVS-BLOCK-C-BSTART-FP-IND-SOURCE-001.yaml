id: PTO-AVS-BLOCK-C-BSTART-FP-IND-SOURCE-001
summary: Where C.BSTART.FP IND finds its target
instruction: C.BSTART.FP
origin: avs fill, with the model's results
given: {ra: 1}
cases:
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  cases:
  - name: from a floating bundle
    given: {a7: 0xb74}
    run: BSTART.FP FALL; setc.tgt a7; C.BSTART.FP IND; BSTOP
    expect: {tpc: 0xb74}
  - name: from a bundle that is not taken
    given: {a7: 0xb7a}
    run: BSTART COND, 0x480; C.BSTART.FP IND; BSTOP
    expect: {tpc: 0xa00}
- rule: An odd target faults there, before that bundle commits
  breaks: target-even
  cases:
  - name: an odd target
    given: {a7: 0xa6d}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.FP IND
    expect: {fault: InstructionPC, address: 0xa6d}
- rule: With no such bundle open it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: C.BSTART.FP IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; C.BSTART.FP IND
  - name: from a system bundle
    breaks: bundle-has-target
    run: BSTART.SYS FALL; C.BSTART.FP IND
  - name: from a system bundle that asks for a trap
    breaks: bundle-has-target
    run: BSTART.SYS FALL; B.CATR trap; C.BSTART.FP IND
  - name: from a tile bundle
    breaks: bundle-has-target
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; C.BSTART.FP IND
