id: PTO-AVS-BLOCK-B-FPATR-RELU-RSVD-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: ReluMode 4, outside a bundle
  run: 0x02002023
- name: ReluMode 5, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x02802023
- name: ReluMode 6, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x03012023
- name: ReluMode 7, in a header
  run: BSTART.TMATMUL S8; 0x03802023
