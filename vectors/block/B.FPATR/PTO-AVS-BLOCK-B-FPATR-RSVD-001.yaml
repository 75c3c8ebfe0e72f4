id: PTO-AVS-BLOCK-B-FPATR-RSVD-001
summary: "B.FPATR: reserved codes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A reserved code is illegal, ahead of B.FPATR's other faults
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: PreQuantMode 6, in a header
  run: BSTART.TMATMUL S8; 0x18002023
- name: PreQuantMode 7, outside a bundle
  run: 0x1c002023
- name: PreQuantMode 8, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x20002023
- name: PreQuantMode 9, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x24012023
- name: PreQuantMode 10, in a header
  run: BSTART.TMATMUL S8; 0x28002023
- name: PreQuantMode 11, outside a bundle
  run: 0x2c002023
- name: PreQuantMode 14, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x38002023
- name: PreQuantMode 15, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x3c012023
- name: PreQuantMode 21, in a header
  run: BSTART.TMATMUL S8; 0x54002023
- name: PreQuantMode 22, outside a bundle
  run: 0x58002023
- name: PreQuantMode 29, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x74002023
- name: PreQuantMode 30, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x78012023
- name: PreQuantMode 31, in a header
  run: BSTART.TMATMUL S8; 0x7c002023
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
- name: PreQuantMode 60, outside a bundle
  run: 0xf0002023
- name: PreQuantMode 61, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0xf4002023
- name: PreQuantMode 62, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0xf8012023
- name: PreQuantMode 63, in a header
  run: BSTART.TMATMUL S8; 0xfc002023
- name: ReluMode 4, outside a bundle
  run: 0x02002023
- name: ReluMode 5, as a second
  run: BSTART.TMATMUL S8; B.FPATR; 0x02802023
- name: ReluMode 6, with RowMaxInit alone
  run: BSTART.TMATMUL S8; 0x03012023
- name: ReluMode 7, in a header
  run: BSTART.TMATMUL S8; 0x03802023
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
