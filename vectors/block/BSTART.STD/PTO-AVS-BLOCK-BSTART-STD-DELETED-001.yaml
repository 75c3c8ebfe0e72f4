id: PTO-AVS-BLOCK-BSTART-STD-DELETED-001
summary: BSTART.STD has no call forms
instruction: BSTART.STD
origin: avs fill, with the model's results
rule: Only the fused forms call
breaks: word-decodes
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: 0x00004001 alone
  run: 0x00004001
- name: 0x00004001, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00004001
- name: 0x00044001 alone
  run: 0x00044001
- name: 0x00044001, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00044001
- name: 0x00006001 alone
  run: 0x00006001
- name: 0x00006001, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00006001
