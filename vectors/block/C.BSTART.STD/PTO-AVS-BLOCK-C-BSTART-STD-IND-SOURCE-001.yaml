id: PTO-AVS-BLOCK-C-BSTART-STD-IND-SOURCE-001
summary: Where C.BSTART.STD IND finds its target
instruction: C.BSTART.STD
origin: avs fill, with the model's results
given: {ra: 1}
cases:
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  cases:
  - name: from a floating bundle
    given: {a7: 0xb18}
    run: BSTART.FP FALL; setc.tgt a7; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xb18}
  - name: from a bundle that is not taken
    given: {a7: 0xb8e}
    run: BSTART COND, 0x480; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xa00}
- rule: An odd target faults there, before that bundle commits
  breaks: target-even
  cases:
  - name: an odd target
    given: {a7: 0xac3}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: InstructionPC, address: 0xac3}
- rule: With no such bundle open it is a bundle control fault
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
