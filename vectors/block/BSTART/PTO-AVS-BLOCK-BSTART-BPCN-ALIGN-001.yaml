id: PTO-AVS-BLOCK-BSTART-BPCN-ALIGN-001
summary: The commit checks the final target
instruction: BSTART
origin: avs fill, with the model's results
given: {a0: 0xb67, a1: 0xb1c}
cases:
- rule: A commit to an odd target faults there
  breaks: successor-even
  expect: {fault: InstructionPC, address: 0xb67}
  cases:
  - name: direct
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
  - name: taken
    run: BSTART COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
  - name: which outranks the attributes
    run: BSTART DIRECT, 8; B.CATR trap, dr; setc.tgt a0; BSTOP
- rule: Only the final target is checked, and only if it is taken
  cases:
  - name: not taken
    run: BSTART COND, 8; setc.tgt a0; BSTOP
    expect: {}
  - name: put right
    run: BSTART DIRECT, 8; setc.tgt a0; setc.tgt a1; BSTOP
    expect: {tpc: 0xb1c}
