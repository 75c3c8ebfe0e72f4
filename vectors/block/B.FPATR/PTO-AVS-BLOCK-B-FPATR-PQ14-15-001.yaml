id: PTO-AVS-BLOCK-B-FPATR-PQ14-15-001
summary: PreQuantMode 14 to 15 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 14
  run: BSTART.TMATMUL S8; 0x38002023
- name: code 15
  run: BSTART.TMATMUL S8; 0x3c002023
- name: outside a bundle
  run: 0x3c002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x3c002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x3c012023
