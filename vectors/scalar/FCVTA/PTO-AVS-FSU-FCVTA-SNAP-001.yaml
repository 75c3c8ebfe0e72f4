id: PTO-AVS-FSU-FCVTA-SNAP-001
summary: "FCVTA: aliasing"
instruction: FCVTA
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x4029d132}
  run: fcvta.fs2sw x3, ->x3
  expect: {x3: 3, flags: inexact}
