id: PTO-AVS-ARCH-ENCODING-OWNERSHIP-LONG-BSTART-001
summary: "PROGRAM: extensions"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An encoding that is kept for an extension is illegal
breaks: word-decodes
given: {a0: 0x400, a1: 0x400, a2: -1}
expect: {fault: IllegalInstruction}
cases:
- name: HL.BSTART.STD FALL in a bundle
  run: BSTART.STD FALL; 0x00001001000e
- name: L.BSTART.STD FALL in a bundle
  run: BSTART.STD FALL; 0x000010010000000f
- name: HL.BSTART.STD DIRECT in a bundle
  run: BSTART.STD FALL; 0x00002001000e
- name: L.BSTART.STD DIRECT in a bundle
  run: BSTART.STD FALL; 0x000020010000000f
- name: HL.BSTART.STD COND in a bundle
  run: BSTART.STD FALL; 0x00003001000e
- name: L.BSTART.STD COND in a bundle
  run: BSTART.STD FALL; 0x000030010000000f
- name: HL.BSTART.STD CALL in a bundle
  run: BSTART.STD FALL; 0x00004001000e
- name: L.BSTART.STD CALL in a bundle
  run: BSTART.STD FALL; 0x000040010000000f
- name: HL.BSTART.FP FALL in a bundle
  run: BSTART.STD FALL; 0x00001101000e
- name: L.BSTART.FP FALL in a bundle
  run: BSTART.STD FALL; 0x000010810000000f
- name: HL.BSTART.FP DIRECT in a bundle
  run: BSTART.STD FALL; 0x00002101000e
- name: L.BSTART.FP DIRECT in a bundle
  run: BSTART.STD FALL; 0x000020810000000f
- name: HL.BSTART.FP COND in a bundle
  run: BSTART.STD FALL; 0x00003101000e
- name: L.BSTART.FP COND in a bundle
  run: BSTART.STD FALL; 0x000030810000000f
- name: HL.BSTART.FP CALL in a bundle
  run: BSTART.STD FALL; 0x00004101000e
- name: L.BSTART.FP CALL in a bundle
  run: BSTART.STD FALL; 0x000040810000000f
- name: HL.BSTART.SYS FALL in a bundle
  run: BSTART.STD FALL; 0x00001081000e
- name: L.BSTART.SYS FALL in a bundle
  run: BSTART.STD FALL; 0x000010110000000f
