id: PTO-AVS-BRU-J-EXEC-001
summary: J at small offsets
instruction: J
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: TPC moves by a signed number of halfwords
cases:
- name: ahead
  run: j 21
  expect: {tpc: 0x12a}
- name: from an odd halfword
  given: {tpc: 0x102, core_state: 0x1f00000000}
  run: j 10
  expect: {tpc: 0x116}
- name: back
  run: j -9
  expect: {tpc: 0xee}
