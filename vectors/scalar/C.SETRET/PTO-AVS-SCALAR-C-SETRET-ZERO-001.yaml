id: PTO-AVS-SCALAR-C-SETRET-ZERO-001
summary: C.SETRET gives its own address for an offset of 0
instruction: C.SETRET
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {ra: -91}
rule: ra gets the instruction's own address plus an unsigned number of halfwords
run: c.setret 0, ->ra
cases:
- name: 0
  expect: {ra: 0x100}
- name: 0, from an odd halfword
  given: {tpc: 0x102, core_state: 0x1f00000000}
  expect: {ra: 0x102}
