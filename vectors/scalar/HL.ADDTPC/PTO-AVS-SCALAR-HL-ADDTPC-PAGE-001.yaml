id: PTO-AVS-SCALAR-HL-ADDTPC-PAGE-001
summary: HL.ADDTPC counts pages, and keeps TPC's place in its own
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
given: {a0: -91}
cases:
- name: bit 0 of the offset
  given: {tpc: 0x15d4}
  run: hl.addtpc 1, ->a0
  expect: {a0: 0x25d4}
- name: bit 19 of the offset
  given: {tpc: 0x1658}
  run: hl.addtpc 0x80000, ->a0
  expect: {a0: 0x80001658}
- name: bit 20 of the offset
  given: {tpc: 0x1e3a}
  run: hl.addtpc 0x100000, ->a0
  expect: {a0: 0x100001e3a}
- name: bit 31 of the offset
  given: {tpc: 0x16c8}
  run: hl.addtpc -0x80000000, ->a0
  expect: {a0: 0xfffff800000016c8}
