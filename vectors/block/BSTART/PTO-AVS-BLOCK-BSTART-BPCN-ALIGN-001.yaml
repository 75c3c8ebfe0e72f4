id: PTO-AVS-BLOCK-BSTART-BPCN-ALIGN-001
summary: "BSTART: odd targets"
instruction: BSTART
origin: avs fill, with the model's results
rule: The commit faults at an odd target, if that is the final one and is taken
given: {a0: 0xbb3, a1: 0xb38}
expect: {fault: InstructionPC, address: 0xbb3}
cases:
- name: direct
  breaks: successor-even
  run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
- name: taken
  breaks: successor-even
  run: BSTART COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
- name: which outranks the attributes
  breaks: successor-even
  run: BSTART DIRECT, 8; B.CATR trap, dr; setc.tgt a0; BSTOP
- name: not taken
  run: BSTART COND, 8; setc.tgt a0; BSTOP
  expect: {}
- name: put right
  run: BSTART DIRECT, 8; setc.tgt a0; setc.tgt a1; BSTOP
  expect: {tpc: 0xb38}
