id: PTO-AVS-BLOCK-B-FPATR-PQ29-31-001
summary: PreQuantMode 29 to 31 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 29
  run: BSTART.TMATMUL S8; 0x74002023
- name: code 30
  run: BSTART.TMATMUL S8; 0x78002023
- name: code 31
  run: BSTART.TMATMUL S8; 0x7c002023
- name: outside a bundle
  run: 0x7c002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x7c002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x7c012023
