id: PTO-AVS-BLOCK-C-BSTART-STD-IND-SOURCE-001
summary: "C.BSTART.STD: indirect sources, targetless sources"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
given: {ra: 1}
cases:
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  cases:
  - name: from a floating bundle
    given: {a7: 0xa8c}
    run: BSTART.FP FALL; setc.tgt a7; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xa8c}
  - name: from a bundle that is not taken
    given: {a7: 0xa8c}
    run: BSTART COND, 0x480; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xa00}
  - name: an odd target
    breaks: target-even
    given: {a7: 0xa8d}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: InstructionPC, address: 0xa8d}
  - name: an odd target, before that bundle commits
    breaks: target-even
    given: {a7: 0xa8d}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: InstructionPC, address: 0xa8d}
- rule: With no standard or floating bundle open, an indirect start faults
  expect: {fault: BundleControl}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: C.BSTART.STD IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; C.BSTART.STD IND
  - name: from a system bundle
    breaks: bundle-has-target
    run: BSTART.SYS FALL; C.BSTART.STD IND
  - name: from a system bundle that asks for a trap
    breaks: bundle-has-target
    run: BSTART.SYS FALL; B.CATR trap; C.BSTART.STD IND
  - name: from a tile bundle
    breaks: bundle-has-target
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; C.BSTART.STD IND
