id: PTO-AVS-FSU-FCVTZ-SNAP-001
summary: "FCVTZ: aliasing"
instruction: FCVTZ
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x3ff0000000000000}
  run: fcvtz.fd2u1 x3, ->x3
  expect: {x3: 1}
