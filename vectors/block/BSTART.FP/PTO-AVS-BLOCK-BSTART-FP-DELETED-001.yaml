id: PTO-AVS-BLOCK-BSTART-FP-DELETED-001
summary: BSTART.FP has no call forms
instruction: BSTART.FP
origin: avs fill, with the model's results
rule: Only the fused forms call
breaks: word-decodes
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: 0x00004101 alone
  run: 0x00004101
- name: 0x00004101, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00004101
- name: 0x00044101 alone
  run: 0x00044101
- name: 0x00044101, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00044101
- name: 0x00006101 alone
  run: 0x00006101
- name: 0x00006101, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00006101
