id: PTO-AVS-SCALAR-HL-ADDTPC-SIGNED-001
summary: "HL.ADDTPC: wrapping"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The sum carries through all 64 bits, and wraps
given: {tpc: 0x8000000000000000, a0: -91}
run: hl.addtpc 3, ->a0
cases:
- name: below zero
  given: {tpc: 0x2}
  run: hl.addtpc -3, ->a0
  expect: {a0: 0xffffffffffffd002}
- name: the smallest, below the sign bit
  run: hl.addtpc -0x80000000, ->a0
  expect: {a0: 0x7ffff80000000000}
- name: up past bit 12
  given: {tpc: 0xffe}
  expect: {a0: 0x3ffe}
- name: down past bit 12
  given: {tpc: 0x1000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0}
- name: up past bit 16
  given: {tpc: 0xfffe}
  expect: {a0: 0x12ffe}
- name: down past bit 16
  given: {tpc: 0x10000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xf000}
- name: up past bit 24
  given: {tpc: 0xfffffe}
  expect: {a0: 0x1002ffe}
- name: down past bit 24
  given: {tpc: 0x1000000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xfff000}
- name: up past bit 31
  given: {tpc: 0x7ffffffe}
  expect: {a0: 0x80002ffe}
- name: down past bit 31
  given: {tpc: 0x80000000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0x7ffff000}
- name: up past bit 32
  given: {tpc: 0xfffffffe}
  expect: {a0: 0x100002ffe}
- name: down past bit 32
  given: {tpc: 0x100000000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xfffff000}
- name: up past bit 40
  given: {tpc: 0xfffffffffe}
  expect: {a0: 0x10000002ffe}
- name: down past bit 40
  given: {tpc: 0x10000000000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xfffffff000}
- name: up past bit 48
  given: {tpc: 0xfffffffffffe}
  expect: {a0: 0x1000000002ffe}
- name: down past bit 48
  given: {tpc: 0x1000000000000}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xfffffffff000}
- name: up past bit 63
  given: {tpc: 0x7ffffffffffffffe}
  expect: {a0: 0x8000000000002ffe}
- name: down past bit 63
  run: hl.addtpc -1, ->a0
  expect: {a0: 0x7ffffffffffff000}
- name: up past bit 64
  given: {tpc: 0xfffffffffffffffe}
  expect: {a0: 0x2ffe}
- name: down past bit 64
  given: {tpc: 0x0}
  run: hl.addtpc -1, ->a0
  expect: {a0: 0xfffffffffffff000}
