id: PTO-AVS-FSU-FCVTN-SNAP-001
summary: "FCVTN: aliasing"
instruction: FCVTN
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0xc00ecbba48355e9f}
  run: fcvtn.fd2sh x3, ->x3
  expect: {x3: -4, flags: inexact}
