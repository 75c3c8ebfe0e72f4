id: PTO-AVS-SCALAR-C-SETRET-ZERO-001
summary: "C.SETRET: no offset"
instruction: C.SETRET
origin: avs fill, with the model's results
rule: An offset of 0 gives the instruction's own address
given: {ra: -91}
run: c.setret 0, ->ra
cases:
- name: 0
  expect: {ra: 0x100}
- name: 0, from an odd halfword
  given: {tpc: 0x102}
  expect: {ra: 0x102}
