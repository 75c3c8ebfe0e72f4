id: PTO-AVS-BLOCK-BSTART-ICALL-STANDALONE-REJECT-001
summary: "BSTART.ICALL: compressed calls"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
rule: A compressed start cannot call on its own
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: the half of C.BSTART.STD alone
  run: 0x3000
- name: the half of C.BSTART.STD, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3000
- name: the half of C.BSTART.FP alone
  run: 0x3080
- name: the half of C.BSTART.FP, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3080
