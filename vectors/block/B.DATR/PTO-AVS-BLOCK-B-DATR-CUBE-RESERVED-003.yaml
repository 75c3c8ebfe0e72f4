id: PTO-AVS-BLOCK-B-DATR-CUBE-RESERVED-003
summary: Every other layout code is reserved
instruction: B.DATR
origin: avs fill, with the model's results
rule: A layout code that is not assigned is illegal
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 2
  run: BSTART.TLOAD U32; 0x01f01123
- name: code 5
  run: BSTART.TLOAD U32; 0x01f012a3
- name: code 7
  run: BSTART.TLOAD U32; 0x01f013a3
- name: code 10
  run: BSTART.TLOAD U32; 0x01f01523
- name: code 11
  run: BSTART.TLOAD U32; 0x01f015a3
- name: code 12
  run: BSTART.TLOAD U32; 0x01f01623
- name: code 13
  run: BSTART.TLOAD U32; 0x01f016a3
- name: code 14
  run: BSTART.TLOAD U32; 0x01f01723
- name: code 15
  run: BSTART.TLOAD U32; 0x01f017a3
- name: code 16
  run: BSTART.TLOAD U32; 0x01f01823
- name: code 19
  run: BSTART.TLOAD U32; 0x01f019a3
- name: code 29
  run: BSTART.TLOAD U32; 0x01f01ea3
- name: code 31
  run: BSTART.TLOAD U32; 0x01f01fa3
