id: PTO-AVS-BLOCK-B-FPATR-PQ48-55-001
summary: PreQuantMode 48 to 55 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved PreQuantMode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 48
  run: BSTART.TMATMUL S8; 0xc0002023
- name: code 49
  run: BSTART.TMATMUL S8; 0xc4002023
- name: code 50
  run: BSTART.TMATMUL S8; 0xc8002023
- name: code 51
  run: BSTART.TMATMUL S8; 0xcc002023
- name: code 52
  run: BSTART.TMATMUL S8; 0xd0002023
- name: code 53
  run: BSTART.TMATMUL S8; 0xd4002023
- name: code 54
  run: BSTART.TMATMUL S8; 0xd8002023
- name: code 55
  run: BSTART.TMATMUL S8; 0xdc002023
- name: outside a bundle
  run: 0xd4002023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0xd4002023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xd4012023
