id: PTO-AVS-BLOCK-BSTART-ICALL-STANDALONE-REJECT-001
summary: There is no compressed indirect call
instruction: BSTART.ICALL
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {ra: 1}
rule: A compressed start cannot call on its own
expect: {fault: IllegalInstruction}
cases:
- name: 0x3000 alone
  run: 0x3000
- name: 0x3000, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3000
- name: 0x3080 alone
  run: 0x3080
- name: 0x3080, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3080
