id: PTO-AVS-BLOCK-B-FPATR-GROUP-RSVD-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: GroupNCode 10, outside a bundle
  run: 0x00502023
- name: GroupNCode 11, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x00582023
- name: GroupNCode 12, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x00612023
- name: GroupNCode 13, in a header
  run: BSTART.TMATMUL S8; 0x00682023
- name: GroupNCode 14, outside a bundle
  run: 0x00702023
- name: GroupNCode 15, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x00782023
