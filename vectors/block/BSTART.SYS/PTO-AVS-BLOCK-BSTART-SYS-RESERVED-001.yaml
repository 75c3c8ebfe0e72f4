id: PTO-AVS-BLOCK-BSTART-SYS-RESERVED-001
summary: BSTART.SYS refuses an offset
instruction: BSTART.SYS
origin: avs fill, with the model's results
rule: The offset of a system bundle is zero
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: 0x00009081 alone
  run: 0x00009081
- name: 0x00009081, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00009081
- name: 0x00801081 alone
  run: 0x00801081
- name: 0x00801081, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x00801081
- name: 0x80001081 alone
  run: 0x80001081
- name: 0x80001081, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0x80001081
- name: 0xffff9081 alone
  run: 0xffff9081
- name: 0xffff9081, before the open bundle commits
  run: BSTART.STD FALL; B.CATR trap; 0xffff9081
