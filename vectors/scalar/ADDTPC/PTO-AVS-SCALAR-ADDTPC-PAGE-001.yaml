id: PTO-AVS-SCALAR-ADDTPC-PAGE-001
summary: "ADDTPC: pages"
instruction: ADDTPC
origin: avs fill, with the model's results
rule: TPC keeps its place within the page
given: {a0: -91}
cases:
- name: bit 0
  given: {tpc: 0x1082}
  run: addtpc 1, ->a0
  expect: {a0: 0x2082}
- name: bit 18
  given: {tpc: 0x17e2}
  run: addtpc 0x40000, ->a0
  expect: {a0: 0x400017e2}
- name: the sign
  given: {tpc: 0x1432}
  run: addtpc -0x80000, ->a0
  expect: {a0: 0xffffffff80001432}
