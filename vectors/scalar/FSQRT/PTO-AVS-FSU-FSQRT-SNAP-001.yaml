id: PTO-AVS-FSU-FSQRT-SNAP-001
summary: "FSQRT: aliasing"
instruction: FSQRT
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x402ae2ba}
  run: fsqrt.fs x3, ->x3
  expect: {x3: 0x3fd1283d, flags: inexact}
