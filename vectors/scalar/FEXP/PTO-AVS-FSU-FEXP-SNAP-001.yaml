id: PTO-AVS-FSU-FEXP-SNAP-001
summary: "FEXP: aliasing"
instruction: FEXP
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x7f800000}
  run: fexp.fs x3, ->x3
  expect: {}
