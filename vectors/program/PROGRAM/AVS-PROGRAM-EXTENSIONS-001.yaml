id: AVS-PROGRAM-EXTENSIONS-001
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
- name: BSTART.VPAR
  run: 0x00021181
- name: BSTART.VPAR in a bundle
  run: BSTART.STD FALL; 0x00021181
- name: C.BSTART.VPAR
  run: 0x88c0
- name: C.BSTART.VPAR in a bundle
  run: BSTART.STD FALL; 0x88c0
- name: BSTART.VSEQ
  run: 0x00029181
- name: BSTART.VSEQ in a bundle
  run: BSTART.STD FALL; 0x00029181
- name: C.BSTART.VSEQ
  run: 0xc8c0
- name: C.BSTART.VSEQ in a bundle
  run: BSTART.STD FALL; 0xc8c0
- name: HL.BSTART.STD FALL
  run: 0x00001001000e
- name: HL.BSTART.STD FALL in a bundle
  run: BSTART.STD FALL; 0x00001001000e
- name: L.BSTART.STD FALL
  run: 0x000010010000000f
- name: L.BSTART.STD FALL in a bundle
  run: BSTART.STD FALL; 0x000010010000000f
- name: HL.BSTART.STD DIRECT
  run: 0x00002001000e
- name: HL.BSTART.STD DIRECT in a bundle
  run: BSTART.STD FALL; 0x00002001000e
- name: L.BSTART.STD DIRECT
  run: 0x000020010000000f
- name: L.BSTART.STD DIRECT in a bundle
  run: BSTART.STD FALL; 0x000020010000000f
- name: HL.BSTART.STD COND
  run: 0x00003001000e
- name: HL.BSTART.STD COND in a bundle
  run: BSTART.STD FALL; 0x00003001000e
- name: L.BSTART.STD COND
  run: 0x000030010000000f
- name: L.BSTART.STD COND in a bundle
  run: BSTART.STD FALL; 0x000030010000000f
- name: HL.BSTART.STD CALL
  run: 0x00004001000e
- name: HL.BSTART.STD CALL in a bundle
  run: BSTART.STD FALL; 0x00004001000e
- name: L.BSTART.STD CALL
  run: 0x000040010000000f
- name: L.BSTART.STD CALL in a bundle
  run: BSTART.STD FALL; 0x000040010000000f
- name: HL.BSTART.FP FALL
  run: 0x00001101000e
- name: HL.BSTART.FP FALL in a bundle
  run: BSTART.STD FALL; 0x00001101000e
- name: L.BSTART.FP FALL
  run: 0x000010810000000f
- name: L.BSTART.FP FALL in a bundle
  run: BSTART.STD FALL; 0x000010810000000f
- name: HL.BSTART.FP DIRECT
  run: 0x00002101000e
- name: HL.BSTART.FP DIRECT in a bundle
  run: BSTART.STD FALL; 0x00002101000e
- name: L.BSTART.FP DIRECT
  run: 0x000020810000000f
- name: L.BSTART.FP DIRECT in a bundle
  run: BSTART.STD FALL; 0x000020810000000f
- name: HL.BSTART.FP COND
  run: 0x00003101000e
- name: HL.BSTART.FP COND in a bundle
  run: BSTART.STD FALL; 0x00003101000e
- name: L.BSTART.FP COND
  run: 0x000030810000000f
- name: L.BSTART.FP COND in a bundle
  run: BSTART.STD FALL; 0x000030810000000f
- name: HL.BSTART.FP CALL
  run: 0x00004101000e
- name: HL.BSTART.FP CALL in a bundle
  run: BSTART.STD FALL; 0x00004101000e
- name: L.BSTART.FP CALL
  run: 0x000040810000000f
- name: L.BSTART.FP CALL in a bundle
  run: BSTART.STD FALL; 0x000040810000000f
- name: HL.BSTART.SYS FALL
  run: 0x00001081000e
- name: HL.BSTART.SYS FALL in a bundle
  run: BSTART.STD FALL; 0x00001081000e
- name: L.BSTART.SYS FALL
  run: 0x000010110000000f
- name: L.BSTART.SYS FALL in a bundle
  run: BSTART.STD FALL; 0x000010110000000f
- name: B.EQ
  run: 0x00310227
- name: B.EQ in a bundle
  run: BSTART.STD FALL; 0x00310227
- name: B.NE
  run: 0x00311227
- name: B.NE in a bundle
  run: BSTART.STD FALL; 0x00311227
- name: B.LT
  run: 0x00312227
- name: B.LT in a bundle
  run: BSTART.STD FALL; 0x00312227
- name: B.GE
  run: 0x00313227
- name: B.GE in a bundle
  run: BSTART.STD FALL; 0x00313227
- name: B.LTU
  run: 0x00314227
- name: B.LTU in a bundle
  run: BSTART.STD FALL; 0x00314227
- name: B.GEU
  run: 0x00315227
- name: B.GEU in a bundle
  run: BSTART.STD FALL; 0x00315227
- name: B.Z
  run: 0x00011037
- name: B.Z in a bundle
  run: BSTART.STD FALL; 0x00011037
- name: B.NZ
  run: 0x00012037
- name: B.NZ in a bundle
  run: BSTART.STD FALL; 0x00012037
- name: B.TEXT
  run: 0x00000203
- name: B.TEXT in a bundle
  run: BSTART.STD FALL; 0x00000203
- name: a vector instruction
  run: 0x000000010000007f
- name: a vector instruction in a bundle
  run: BSTART.STD FALL; 0x000000010000007f
