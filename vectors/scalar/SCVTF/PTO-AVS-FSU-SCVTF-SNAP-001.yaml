id: PTO-AVS-FSU-SCVTF-SNAP-001
summary: "SCVTF: aliasing"
instruction: SCVTF
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0xee3fadce355c97ac}
  run: scvtf.sd2fs x3, ->x3
  expect: {x3: 0xdd8e0292, flags: inexact}
