id: PTO-AVS-FSU-FCVT-SNAP-001
summary: "FCVT: aliasing"
instruction: FCVT
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x402289d421f56a65}
  run: fcvt.fd2fs x3, ->x3
  expect: {x3: 0x41144ea1, flags: inexact}
