id: PTO-AVS-BRU-C-CMP-EQI-BOUND-001
summary: C.CMP.EQI at the limits of its operands, and where it faults
instruction: C.CMP.EQI
origin: avs fill, with the model's results
rule: All 64 bits count, and an immediate has the sign of its comparison
run: c.cmp.eqi t#1, 12, ->t
cases:
- name: equal to 0
  given: {t: [0]}
  run: c.cmp.eqi t#1, 0, ->t
  expect: {t: [1, 0]}
- name: one less than 0
  given: {t: [-1]}
  run: c.cmp.eqi t#1, 0, ->t
  expect: {t: [0, -1]}
- name: equal to 1
  given: {t: [1]}
  run: c.cmp.eqi t#1, 1, ->t
  expect: {t: [1, 1]}
- name: one less than 1
  given: {t: [0]}
  run: c.cmp.eqi t#1, 1, ->t
  expect: {t: [0, 0]}
- name: equal to -1
  given: {t: [-1]}
  run: c.cmp.eqi t#1, -1, ->t
  expect: {t: [1, -1]}
- name: one less than -1
  given: {t: [-2]}
  run: c.cmp.eqi t#1, -1, ->t
  expect: {t: [0, -2]}
- name: equal to the largest
  given: {t: [15]}
  run: c.cmp.eqi t#1, 15, ->t
  expect: {t: [1, 15]}
- name: one less than the largest
  given: {t: [14]}
  run: c.cmp.eqi t#1, 15, ->t
  expect: {t: [0, 14]}
- name: equal to the smallest
  given: {t: [-16]}
  run: c.cmp.eqi t#1, -16, ->t
  expect: {t: [1, -16]}
- name: one less than the smallest
  given: {t: [-17]}
  run: c.cmp.eqi t#1, -16, ->t
  expect: {t: [0, -17]}
- name: only bit 3 differs
  given: {t: [4]}
  expect: {t: [0, 4]}
- name: only bit 9 differs
  given: {t: [0x20c]}
  expect: {t: [0, 0x20c]}
- name: only bit 23 differs
  given: {t: [0x80000c]}
  expect: {t: [0, 0x80000c]}
- name: only bit 31 differs
  given: {t: [0x8000000c]}
  expect: {t: [0, 0x8000000c]}
- name: only bit 32 differs
  given: {t: [0x10000000c]}
  expect: {t: [0, 0x10000000c]}
- name: only bit 45 differs
  given: {t: [0x20000000000c]}
  expect: {t: [0, 0x20000000000c]}
- name: only bit 48 differs
  given: {t: [0x100000000000c]}
  expect: {t: [0, 0x100000000000c]}
- name: only bit 63 differs
  given: {t: [0x800000000000000c]}
  expect: {t: [0, 0x800000000000000c]}
- name: the smallest against the largest
  given: {t: [0x8000000000000000]}
  run: c.cmp.eqi t#1, 15, ->t
  expect: {t: [0, 0x8000000000000000]}
- name: the largest against 1
  given: {t: [0x7fffffffffffffff]}
  run: c.cmp.eqi t#1, 1, ->t
  expect: {t: [0, 0x7fffffffffffffff]}
- name: bit 31 against 1
  given: {t: [0x80000000]}
  run: c.cmp.eqi t#1, 1, ->t
  expect: {t: [0, 0x80000000]}
