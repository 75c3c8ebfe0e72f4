id: PTO-AVS-SCALAR-HL-ADDTPC-SIGNED-001
summary: HL.ADDTPC has a signed offset, and wraps
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
given: {a0: -91}
run: hl.addtpc 3, ->a0
cases:
- name: past the top
  given: {tpc: 0xfffffffffffffffe}
  expect: {a0: 0x2ffe}
- name: past 32 bits
  given: {tpc: 0xfffffffe}
  expect: {a0: 0x100002ffe}
- name: past the sign bit
  given: {tpc: 0x7ffffffffffffffe}
  expect: {a0: 0x8000000000002ffe}
- name: below zero
  given: {tpc: 0x2}
  run: hl.addtpc -3, ->a0
  expect: {a0: 0xffffffffffffd002}
- name: the smallest, below the sign bit
  given: {tpc: 0x8000000000000000}
  run: hl.addtpc -0x80000000, ->a0
  expect: {a0: 0x7ffff80000000000}
