id: PTO-AVS-BLOCK-BSTART-STD-DELETED-001
summary: "BSTART.STD: bare calls"
instruction: BSTART.STD
origin: avs fill, with the model's results
rule: "Only the fused forms call: without its SETRET half, a call is illegal"
breaks: word-decodes
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: a call alone
  run: 0x00004001
- name: a call, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00004001
- name: a call by 8 alone
  run: 0x00044001
- name: a call by 8, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00044001
- name: an indirect call alone
  run: 0x00006001
- name: an indirect call, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00006001
