id: PTO-AVS-BLOCK-B-FPATR-RSVD-001
summary: PreQuantMode 6 to 11 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 6
  run: BSTART.TMATMUL S8; 0x18002023
- name: code 7
  run: BSTART.TMATMUL S8; 0x1c002023
- name: code 8
  run: BSTART.TMATMUL S8; 0x20002023
- name: code 9
  run: BSTART.TMATMUL S8; 0x24002023
- name: code 10
  run: BSTART.TMATMUL S8; 0x28002023
- name: code 11
  run: BSTART.TMATMUL S8; 0x2c002023
- name: outside a bundle
  run: 0x24002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x24002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x24012023
