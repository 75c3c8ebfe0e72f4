id: PTO-AVS-BLOCK-B-FPATR-PQ40-47-001
summary: PreQuantMode 40 to 47 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 40
  run: BSTART.TMATMUL S8; 0xa0002023
- name: code 41
  run: BSTART.TMATMUL S8; 0xa4002023
- name: code 42
  run: BSTART.TMATMUL S8; 0xa8002023
- name: code 43
  run: BSTART.TMATMUL S8; 0xac002023
- name: code 44
  run: BSTART.TMATMUL S8; 0xb0002023
- name: code 45
  run: BSTART.TMATMUL S8; 0xb4002023
- name: code 46
  run: BSTART.TMATMUL S8; 0xb8002023
- name: code 47
  run: BSTART.TMATMUL S8; 0xbc002023
- name: outside a bundle
  run: 0xac002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0xac002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xac012023
