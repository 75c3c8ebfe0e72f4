id: PTO-AVS-BLOCK-BSTART-ICALL-STANDALONE-REJECT-001
summary: There is no compressed indirect call
instruction: BSTART.ICALL
origin: avs fill, with the model's results
rule: A compressed start cannot call on its own
breaks: field-not-reserved
given: {ra: 1}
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
