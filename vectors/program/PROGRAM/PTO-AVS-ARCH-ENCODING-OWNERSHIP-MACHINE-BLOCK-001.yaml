id: PTO-AVS-ARCH-ENCODING-OWNERSHIP-MACHINE-BLOCK-001
summary: "PROGRAM: extensions"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An encoding that is kept for an extension is illegal
breaks: word-decodes
given: {a0: 0x400, a1: 0x400, a2: -1}
expect: {fault: IllegalInstruction}
cases:
- name: BSTART.MPAR
  run: 0x00001181
- name: BSTART.MPAR in a bundle
  run: BSTART.STD FALL; 0x00001181
- name: C.BSTART.MPAR
  run: 0x08c0
- name: C.BSTART.MPAR in a bundle
  run: BSTART.STD FALL; 0x08c0
- name: BSTART.MSEQ
  run: 0x00009181
- name: BSTART.MSEQ in a bundle
  run: BSTART.STD FALL; 0x00009181
- name: C.BSTART.MSEQ
  run: 0x48c0
- name: C.BSTART.MSEQ in a bundle
  run: BSTART.STD FALL; 0x48c0
