id: PTO-AVS-BRU-HL-ADDTPC-EXEC-001
summary: "HL.ADDTPC: offsets"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages
given: {a0: -91}
cases:
- name: ahead
  run: hl.addtpc 21, ->a0
  expect: {a0: 0x15100}
- name: back
  run: hl.addtpc -9, ->a0
  expect: {a0: 0xffffffffffff7100}
- name: from an odd halfword
  given: {tpc: 0x102}
  run: hl.addtpc 10, ->a0
  expect: {a0: 0xa102}
