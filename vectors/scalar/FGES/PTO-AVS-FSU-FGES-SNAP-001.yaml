id: PTO-AVS-FSU-FGES-SNAP-001
summary: "FGES: aliasing"
instruction: FGES
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 1}
cases:
- name: RegDst is SrcL
  given: {a0: 0x41514ad1, x3: 0x41514ad1}
  run: fges.fs x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0x40159c5d4639aeb9, x3: 0x40159c5d4639aeb9}
  run: fges.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x4032e60ac3e76fe2}
  run: fges.fd x3, x3, ->a0
  expect: {a0: 1}
