id: PTO-AVS-BLOCK-B-FPATR-GROUP-RSVD-001
summary: GroupNCode 10 to 15 is reserved
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved GroupNCode is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: code 10
  run: BSTART.TMATMUL S8; 0x00502023
- name: code 11
  run: BSTART.TMATMUL S8; 0x00582023
- name: code 12
  run: BSTART.TMATMUL S8; 0x00602023
- name: code 13
  run: BSTART.TMATMUL S8; 0x00682023
- name: code 14
  run: BSTART.TMATMUL S8; 0x00702023
- name: code 15
  run: BSTART.TMATMUL S8; 0x00782023
- name: outside a bundle
  run: 0x00602023
- name: as a second B.FPATR
  run: BSTART.TMATMUL S8; B.FPATR; 0x00602023
- name: with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x00612023
