id: PTO-AVS-BRU-SETRET-BOUND-001
summary: SETRET at the limits of its offset and of TPC
instruction: SETRET
origin: avs fill, with the model's results
rule: ra gets the instruction's own address plus an unsigned number of halfwords
given: {ra: -91}
run: setret 3, ->ra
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
  expect: {ra: 4}
- name: past 32 bits
  given: {tpc: 0xfffffffe}
  expect: {ra: 0x100000004}
- name: past the sign bit
  given: {tpc: 0x7ffffffffffffffe}
  expect: {ra: 0x8000000000000004}
