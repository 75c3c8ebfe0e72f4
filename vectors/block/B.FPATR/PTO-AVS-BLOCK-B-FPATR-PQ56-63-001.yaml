id: PTO-AVS-BLOCK-B-FPATR-PQ56-63-001
summary: PreQuantMode 56 to 63 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 56
  run: BSTART.TMATMUL S8; 0xe0002023
- name: code 57
  run: BSTART.TMATMUL S8; 0xe4002023
- name: code 58
  run: BSTART.TMATMUL S8; 0xe8002023
- name: code 59
  run: BSTART.TMATMUL S8; 0xec002023
- name: code 60
  run: BSTART.TMATMUL S8; 0xf0002023
- name: code 61
  run: BSTART.TMATMUL S8; 0xf4002023
- name: code 62
  run: BSTART.TMATMUL S8; 0xf8002023
- name: code 63
  run: BSTART.TMATMUL S8; 0xfc002023
- name: outside a bundle
  run: 0xf4002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0xf4002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xf4012023
