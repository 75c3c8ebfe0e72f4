id: PTO-AVS-BRU-HL-ADDTPC-EXEC-001
summary: HL.ADDTPC at small offsets
instruction: HL.ADDTPC
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: -91}
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
cases:
- name: ahead
  run: hl.addtpc 21, ->a0
  expect: {a0: 0x15100}
- name: from an odd halfword
  given: {tpc: 0x102, core_state: 0x1f00000000}
  run: hl.addtpc 10, ->a0
  expect: {a0: 0xa102}
- name: back
  run: hl.addtpc -9, ->a0
  expect: {a0: 0xffffffffffff7100}
