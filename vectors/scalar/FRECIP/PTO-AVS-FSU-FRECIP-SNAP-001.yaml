id: PTO-AVS-FSU-FRECIP-SNAP-001
summary: "FRECIP: aliasing"
instruction: FRECIP
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0x4029c2f807ea29b2}
  run: frecip.fd x3, ->x3
  expect: {x3: 0x3fb3dfe22021b0ec, flags: inexact}
