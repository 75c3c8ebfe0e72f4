id: PTO-AVS-BLOCK-B-DATR-CUBE-RESERVED-003
summary: "B.DATR: reserved layouts"
instruction: B.DATR
origin: avs fill, with the model's results
rule: A layout code that is not assigned is illegal
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 2
  run: BSTART.TLOAD U32; 0x00001123
- name: code 5
  run: BSTART.TLOAD U32; 0x000012a3
- name: code 7
  run: BSTART.TLOAD U32; 0x000013a3
- name: code 10
  run: BSTART.TLOAD U32; 0x00001523
- name: code 11
  run: BSTART.TLOAD U32; 0x000015a3
- name: code 12
  run: BSTART.TLOAD U32; 0x00001623
- name: code 13
  run: BSTART.TLOAD U32; 0x000016a3
- name: code 14
  run: BSTART.TLOAD U32; 0x00001723
- name: code 15
  run: BSTART.TLOAD U32; 0x000017a3
- name: code 16
  run: BSTART.TLOAD U32; 0x00001823
- name: code 19
  run: BSTART.TLOAD U32; 0x000019a3
- name: code 29
  run: BSTART.TLOAD U32; 0x00001ea3
- name: code 31
  run: BSTART.TLOAD U32; 0x00001fa3
