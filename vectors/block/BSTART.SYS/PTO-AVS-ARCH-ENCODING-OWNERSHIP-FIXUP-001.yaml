id: PTO-AVS-ARCH-ENCODING-OWNERSHIP-FIXUP-001
summary: "BSTART.SYS: payloads"
instruction: BSTART.SYS
origin: avs fill, with the model's results
rule: The offset of a system bundle is zero; any other is illegal
breaks: field-not-reserved
given: {ra: 1}
expect: {fault: IllegalInstruction}
cases:
- name: offset 0x1 alone
  run: 0x00009081
- name: offset 0x100 alone
  run: 0x00801081
- name: offset 0x10000 alone
  run: 0x80001081
- name: offset 0x1ffff alone
  run: 0xffff9081
