id: PTO-AVS-BLOCK-C-BSTART-FP-RSVD-001
summary: C.BSTART.FP refuses the other branch types
instruction: C.BSTART.FP
origin: avs fill, with the model's results
rule: BrType is 1, 5 or 7
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: 0x0080 alone
  run: 0x0080
- name: 0x0080, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x0080
- name: 0x1080 alone
  run: 0x1080
- name: 0x1080, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1080
- name: 0x1880 alone
  run: 0x1880
- name: 0x1880, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x1880
- name: 0x2080 alone
  run: 0x2080
- name: 0x2080, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x2080
- name: 0x3080 alone
  run: 0x3080
- name: 0x3080, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x3080
