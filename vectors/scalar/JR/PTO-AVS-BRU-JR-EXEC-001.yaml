id: PTO-AVS-BRU-JR-EXEC-001
summary: "JR: targets"
instruction: JR
origin: avs fill, with the model's results
rule: TPC becomes SrcL plus a signed number of halfwords, and SrcZero names no register
given: {a0: 0x200}
expect: {tpc: 0x206}
cases:
- name: to the register
  run: jr a0, 0
  expect: {tpc: 0x200}
- name: ahead of it
  run: jr a0, 21
  expect: {tpc: 0x22a}
- name: behind it
  given: {a0: 0x202}
  run: jr a0, -9
  expect: {tpc: 0x1f0}
- name: SrcZero as SrcL
  run: jr a0, 3, unused=2
- name: SrcZero as a missing entry
  run: jr a0, 3, unused=28
