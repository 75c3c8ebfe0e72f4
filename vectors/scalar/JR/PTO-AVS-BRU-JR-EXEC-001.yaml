id: PTO-AVS-BRU-JR-EXEC-001
summary: JR at small offsets
instruction: JR
origin: avs fill, with the model's results
rule: TPC becomes SrcL plus a signed number of halfwords
cases:
- name: to the register
  given: {a0: 0x200}
  run: jr a0, 0
  expect: {tpc: 0x200}
- name: ahead of it
  given: {a0: 0x200}
  run: jr a0, 21
  expect: {tpc: 0x22a}
- name: behind it
  given: {a0: 0x202}
  run: jr a0, -9
  expect: {tpc: 0x1f0}
