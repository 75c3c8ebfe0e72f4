id: PTO-AVS-BRU-J-BOUND-001
summary: J at the limits of its offset and of TPC
instruction: J
origin: avs fill, with the model's results
rule: TPC moves by a signed number of halfwords
run: j 3
cases:
- name: 0
  run: j 0
  expect: {tpc: 0x100}
- name: 1
  run: j 1
  expect: {tpc: 0x102}
- name: "-1"
  run: j -1
  expect: {tpc: 0xfe}
- name: the largest
  run: j 0x1fffff
  expect: {tpc: 0x4000fe}
- name: the smallest
  run: j -0x200000
  expect: {tpc: 0xffffffffffc00100}
- name: past the top
  given: {tpc: 0xfffffffffffffffe}
  expect: {tpc: 0x4}
- name: past 32 bits
  given: {tpc: 0xfffffffe}
  expect: {tpc: 0x100000004}
- name: past the sign bit
  given: {tpc: 0x7ffffffffffffffe}
  expect: {tpc: 0x8000000000000004}
- name: below zero
  given: {tpc: 0x2}
  run: j -3
  expect: {tpc: 0xfffffffffffffffc}
- name: the smallest, below the sign bit
  given: {tpc: 0x8000000000000000}
  run: j -0x200000
  expect: {tpc: 0x7fffffffffc00000}
