id: PTO-AVS-BLOCK-C-BSTART-STD-RSVD-001
summary: "C.BSTART.STD: other branch types"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
rule: BrType is 1, 5 or 7; any other is illegal before the open bundle commits
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: type 2 alone
  run: 0x1000
- name: type 2, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1000
- name: type 3 alone
  run: 0x1800
- name: type 3, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1800
- name: type 4 alone
  run: 0x2000
- name: type 4, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x2000
- name: type 6 alone
  run: 0x3000
- name: type 6, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3000
