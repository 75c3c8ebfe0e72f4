id: PTO-AVS-ARCH-ENCODING-OWNERSHIP-B-NZ-001
summary: "PROGRAM: extensions"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An encoding that is kept for an extension is illegal
breaks: word-decodes
given: {a0: 0x400, a1: 0x400, a2: -1}
expect: {fault: IllegalInstruction}
cases:
- name: B.NZ
  run: 0x00012037
- name: B.NZ in a bundle
  run: BSTART.STD FALL; 0x00012037
