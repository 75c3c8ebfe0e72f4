id: PTO-AVS-BRU-SETRET-BOUND-001
summary: SETRET at the limits of its offset and of TPC
instruction: SETRET
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {ra: -91}
rule: ra gets the instruction's own address plus an unsigned number of halfwords
cases:
- name: 0
  run: setret 0, ->ra
  expect: {ra: 0x100}
- name: 1
  run: setret 1, ->ra
  expect: {ra: 0x102}
- name: the top bit
  run: setret 0x80000, ->ra
  expect: {ra: 0x100100}
- name: the largest
  run: setret 0xfffff, ->ra
  expect: {ra: 0x2000fe}
- name: past the top
  given: {tpc: 0xfffffffffffffffe}
  run: setret 3, ->ra
  expect: {ra: 4}
- name: past 32 bits
  given: {tpc: 0xfffffffe}
  run: setret 3, ->ra
  expect: {ra: 0x100000004}
- name: past the sign bit
  given: {tpc: 0x7ffffffffffffffe}
  run: setret 3, ->ra
  expect: {ra: 0x8000000000000004}
