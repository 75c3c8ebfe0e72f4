id: PTO-AVS-BLOCK-B-FPATR-RELU-RSVD-001
summary: ReluMode 4 to 7 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved ReluMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 4
  run: BSTART.TMATMUL S8; 0x02002023
- name: code 5
  run: BSTART.TMATMUL S8; 0x02802023
- name: code 6
  run: BSTART.TMATMUL S8; 0x03002023
- name: code 7
  run: BSTART.TMATMUL S8; 0x03802023
- name: outside a bundle
  run: 0x02002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x02002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x02012023
