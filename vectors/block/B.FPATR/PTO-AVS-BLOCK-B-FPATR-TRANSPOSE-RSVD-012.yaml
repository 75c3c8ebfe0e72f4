id: PTO-AVS-BLOCK-B-FPATR-TRANSPOSE-RSVD-012
summary: "B.FPATR: reserved bits"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The two bits above the transposes are zero
breaks: word-decodes
expect: {fault: IllegalInstruction}
cases:
- name: 01 above 00
  run: BSTART.TMATMUL S8; 0x00002223
- name: 01 above 11
  run: BSTART.TMATMUL S8; 0x000023a3
- name: 10 above 00
  run: BSTART.TMATMUL S8; 0x00002423
- name: 10 above 11
  run: BSTART.TMATMUL S8; 0x000025a3
- name: 11 above 00
  run: BSTART.TMATMUL S8; 0x00002623
- name: 11 above 11
  run: BSTART.TMATMUL S8; 0x000027a3
