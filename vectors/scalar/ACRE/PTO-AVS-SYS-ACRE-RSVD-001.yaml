id: PTO-AVS-SYS-ACRE-RSVD-001
summary: "ACRE: reserved types"
instruction: ACRE
origin: avs fill, with the model's results
rule: Types 2 to 15 are reserved even where there is a context, and placement is checked first
breaks: field-not-reserved
expect: {fault: IllegalInstruction}
cases:
- name: type 2
  run: BSTART.SYS FALL; 0x0120302b
- name: type 3
  run: BSTART.SYS FALL; 0x0130302b
- name: type 4
  run: BSTART.SYS FALL; 0x0140302b
- name: type 8
  run: BSTART.SYS FALL; 0x0180302b
- name: type 15
  run: BSTART.SYS FALL; 0x01f0302b
- name: with a context
  tags: [after-trap]
  given: {x3: 0x200, handled_traps: 1}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; 0x0120302b
  expect: {fault: IllegalInstruction, address: 0x204, tpc: 0x200}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: 0x0120302b
  expect: {fault: BundleControl}
