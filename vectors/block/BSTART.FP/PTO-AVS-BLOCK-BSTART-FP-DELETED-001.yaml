id: PTO-AVS-BLOCK-BSTART-FP-DELETED-001
summary: "BSTART.FP: bare calls"
instruction: BSTART.FP
origin: avs fill, with the model's results
rule: "Only the fused forms call: without its SETRET half, a call is illegal"
breaks: word-decodes
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: a call alone
  run: 0x00004101
- name: a call, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00004101
- name: a call by 8 alone
  run: 0x00044101
- name: a call by 8, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00044101
- name: an indirect call alone
  run: 0x00006101
- name: an indirect call, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00006101
