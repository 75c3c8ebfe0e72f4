id: PTO-AVS-BLOCK-B-FPATR-PQ40-47-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 40, outside a bundle
  run: 0xa0002023
- name: PreQuantMode 41, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xa4002023
- name: PreQuantMode 42, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xa8012023
- name: PreQuantMode 43, in a header
  run: BSTART.TMATMUL S8; 0xac002023
- name: PreQuantMode 44, outside a bundle
  run: 0xb0002023
- name: PreQuantMode 45, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xb4002023
- name: PreQuantMode 46, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xb8012023
- name: PreQuantMode 47, in a header
  run: BSTART.TMATMUL S8; 0xbc002023
- name: PreQuantMode 48, outside a bundle
  run: 0xc0002023
- name: PreQuantMode 49, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xc4002023
