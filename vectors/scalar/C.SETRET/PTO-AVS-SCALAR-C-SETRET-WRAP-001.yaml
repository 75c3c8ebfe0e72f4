id: PTO-AVS-SCALAR-C-SETRET-WRAP-001
summary: C.SETRET wraps both ra and TPC
instruction: C.SETRET
origin: avs fill, with the model's results
rule: ra gets the instruction's own address plus an unsigned number of halfwords
given: {ra: -91}
run: c.setret 3, ->ra
cases:
- name: past the top
  given: {tpc: 0xfffffffffffffffe}
  expect: {ra: 4}
- name: past 32 bits
  given: {tpc: 0xfffffffe}
  expect: {ra: 0x100000004}
- name: past the sign bit
  given: {tpc: 0x7ffffffffffffffe}
  expect: {ra: 0x8000000000000004}
