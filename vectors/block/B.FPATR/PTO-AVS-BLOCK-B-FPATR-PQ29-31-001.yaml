id: PTO-AVS-BLOCK-B-FPATR-PQ29-31-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 29, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x74002023
- name: PreQuantMode 30, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x78012023
- name: PreQuantMode 31, in a header
  run: BSTART.TMATMUL S8; 0x7c002023
