id: PTO-AVS-BLOCK-B-FPATR-PQ48-55-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 48, outside a bundle
  run: 0xc0002023
- name: PreQuantMode 49, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xc4002023
- name: PreQuantMode 50, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xc8012023
- name: PreQuantMode 51, in a header
  run: BSTART.TMATMUL S8; 0xcc002023
- name: PreQuantMode 52, outside a bundle
  run: 0xd0002023
- name: PreQuantMode 53, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xd4002023
- name: PreQuantMode 54, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xd8012023
- name: PreQuantMode 55, in a header
  run: BSTART.TMATMUL S8; 0xdc002023
- name: PreQuantMode 56, outside a bundle
  run: 0xe0002023
- name: PreQuantMode 57, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xe4002023
- name: PreQuantMode 58, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xe8012023
- name: PreQuantMode 59, in a header
  run: BSTART.TMATMUL S8; 0xec002023
