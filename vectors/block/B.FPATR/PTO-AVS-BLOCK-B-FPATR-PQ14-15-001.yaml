id: PTO-AVS-BLOCK-B-FPATR-PQ14-15-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 14, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x38002023
- name: PreQuantMode 15, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x3c012023
