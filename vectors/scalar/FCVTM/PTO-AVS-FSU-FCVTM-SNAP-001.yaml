id: PTO-AVS-FSU-FCVTM-SNAP-001
summary: "FCVTM: aliasing"
instruction: FCVTM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {x3: 0xbff0000000000000}
  run: fcvtm.fd2s1 x3, ->x3
  expect: {x3: -1}
