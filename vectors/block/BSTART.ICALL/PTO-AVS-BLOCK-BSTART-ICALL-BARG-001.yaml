id: PTO-AVS-BLOCK-BSTART-ICALL-BARG-001
summary: "BSTART.ICALL: transfers, indirect sources, calls"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
given: {a7: 0xa18}
expect: {fault: InstructionPC, address: 0xaa9}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: BSTART.ICALL 3, ->ra opens
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {ra: 0x110, s0: 0x108, s1: 0xa18, s2: 0xe0}
  - name: BSTART.ICALL 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa18, ra: 0x20000000e, s0: 0x200000006, s1: 0xa18, s2: 0xe0}
  - name: BSTART.ICALL 3, ->ra commits
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xa18, ra: 0x110}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {a7: 0xaa8, ra: 1}
  cases:
  - name: from a floating bundle
    run: BSTART.FP FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xaa8, ra: 0x110}
  - name: from a bundle that is not taken
    run: BSTART COND, 0x480; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xa00, ra: 0x10c}
  - name: an odd target
    breaks: target-even
    given: {a7: 0xaa9}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra
  - name: an odd target, before that bundle commits
    breaks: target-even
    given: {a7: 0xaa9}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.ICALL 3, ->ra
- rule: A call writes ra at its start, and a return goes there
  given: {a7: 0xb3a}
  expect: {tpc: 0x128, ra: 0x128}
  cases:
  - name: before the commit
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 15, ->ra
    expect: {ra: 0x128}
  - name: and back by BSTART.STD RET
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 15, ->ra; C.BSTOP; BSTART.STD RET; BSTOP
  - name: and back by C.BSTART.FP RET
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 15, ->ra; C.BSTOP; C.BSTART.FP RET; BSTOP
