id: PTO-AVS-BLOCK-C-BSTART-FP-RSVD-001
summary: "C.BSTART.FP: other branch types"
instruction: C.BSTART.FP
origin: avs fill, with the model's results
rule: BrType is 1, 5 or 7; any other is illegal before the open bundle commits
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: type 0 alone
  run: 0x0080
- name: type 0, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x0080
- name: type 2 alone
  run: 0x1080
- name: type 2, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1080
- name: type 3 alone
  run: 0x1880
- name: type 3, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1880
- name: type 4 alone
  run: 0x2080
- name: type 4, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x2080
- name: type 6 alone
  run: 0x3080
- name: type 6, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3080
