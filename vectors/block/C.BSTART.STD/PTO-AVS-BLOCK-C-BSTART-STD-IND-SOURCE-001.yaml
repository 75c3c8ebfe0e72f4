id: PTO-AVS-BLOCK-C-BSTART-STD-IND-SOURCE-001
summary: "C.BSTART.STD: indirect sources, targetless sources"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
given: {ra: 1}
expect: {fault: BundleControl}
cases:
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {a7: 0xa8c}
  expect: {fault: InstructionPC, address: 0xa8d}
  cases:
  - name: from a floating bundle
    run: BSTART.FP FALL; setc.tgt a7; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xa8c}
  - name: from a bundle that is not taken
    run: BSTART COND, 0x480; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xa00}
  - name: an odd target
    breaks: target-even
    given: {a7: 0xa8d}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND
  - name: an odd target, before that bundle commits
    breaks: target-even
    given: {a7: 0xa8d}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.STD IND
- rule: With no standard or floating bundle open, an indirect start faults
  breaks: bundle-has-target
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: C.BSTART.STD IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; C.BSTART.STD IND
  - name: from a system bundle
    run: BSTART.SYS FALL; C.BSTART.STD IND
  - name: from a system bundle that asks for a trap
    run: BSTART.SYS FALL; B.CATR trap; C.BSTART.STD IND
  - name: from a tile bundle
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; C.BSTART.STD IND
