id: PTO-AVS-SCALAR-ADDTPC-PAGE-001
summary: ADDTPC counts pages, and keeps TPC's place in its own
instruction: ADDTPC
origin: avs fill, with the model's results
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
given: {a0: -91}
cases:
- name: bit 0 of the offset
  given: {tpc: 0x1596}
  run: addtpc 1, ->a0
  expect: {a0: 0x2596}
- name: bit 18 of the offset
  given: {tpc: 0x1cb2}
  run: addtpc 0x40000, ->a0
  expect: {a0: 0x40001cb2}
- name: bit 19 of the offset
  given: {tpc: 0x12ac}
  run: addtpc -0x80000, ->a0
  expect: {a0: 0xffffffff800012ac}
