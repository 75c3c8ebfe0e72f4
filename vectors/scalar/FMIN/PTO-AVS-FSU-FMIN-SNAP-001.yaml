id: PTO-AVS-FSU-FMIN-SNAP-001
summary: "FMIN: aliasing"
instruction: FMIN
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {}
cases:
- name: RegDst is SrcL
  given: {a0: 0x4275f40b, x3: 0x42328403}
  run: fmin.fs x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0x416e3b98, x3: 0x3fba2f33}
  run: fmin.fs a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x40df9b91}
  run: fmin.fs x3, x3, ->a0
  expect: {a0: 0x40df9b91}
