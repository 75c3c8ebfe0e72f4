id: PTO-AVS-BLOCK-B-FPATR-PQ21-22-001
summary: PreQuantMode 21 to 22 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 21
  run: BSTART.TMATMUL S8; 0x54002023
- name: code 22
  run: BSTART.TMATMUL S8; 0x58002023
- name: outside a bundle
  run: 0x54002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x54002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x54012023
