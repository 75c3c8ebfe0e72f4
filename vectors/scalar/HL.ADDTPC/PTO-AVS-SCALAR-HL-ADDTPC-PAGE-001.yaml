id: PTO-AVS-SCALAR-HL-ADDTPC-PAGE-001
summary: "HL.ADDTPC: pages"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: TPC keeps its place within the page
given: {a0: -91}
cases:
- name: bit 0
  given: {tpc: 0x17f2}
  run: hl.addtpc 1, ->a0
  expect: {a0: 0x27f2}
- name: bit 18
  given: {tpc: 0x123e}
  run: hl.addtpc 0x40000, ->a0
  expect: {a0: 0x4000123e}
- name: bit 19
  given: {tpc: 0x101e}
  run: hl.addtpc 0x80000, ->a0
  expect: {a0: 0x8000101e}
- name: bit 20
  given: {tpc: 0x193c}
  run: hl.addtpc 0x100000, ->a0
  expect: {a0: 0x10000193c}
- name: the sign
  given: {tpc: 0x12b4}
  run: hl.addtpc -0x80000000, ->a0
  expect: {a0: 0xfffff800000012b4}
