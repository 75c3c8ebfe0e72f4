id: PTO-AVS-FSU-UCVTF-SNAP-001
summary: "UCVTF: aliasing"
instruction: UCVTF
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0xe5531ac3}
  run: ucvtf.uw2fs x3, ->x3
  expect: {x3: 0x4f65531b, flags: inexact}
