id: PTO-AVS-BLOCK-C-BSTART-STD-RSVD-001
summary: C.BSTART.STD refuses the other branch types
instruction: C.BSTART.STD
origin: avs fill, with the model's results
rule: BrType is 1, 5 or 7
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: 0x1000 alone
  run: 0x1000
- name: 0x1000, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1000
- name: 0x1800 alone
  run: 0x1800
- name: 0x1800, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1800
- name: 0x2000 alone
  run: 0x2000
- name: 0x2000, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x2000
- name: 0x3000 alone
  run: 0x3000
- name: 0x3000, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3000
