id: PTO-AVS-FSU-FDIV-SNAP-001
summary: "FDIV: aliasing"
instruction: FDIV
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0xc01a559afba4545e, x3: 0xc016f50d25180485}
  run: fdiv.fd x3, a0, ->x3
  expect: {x3: 0x3febe571efd82d6b, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0xbf09a4e2, x3: 0xc1dd3710}
  run: fdiv.fs a0, x3, ->x3
  expect: {x3: 0x3c9f49b3, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0xbfe5fe27b346be51}
  run: fdiv.fd x3, x3, ->a0
  expect: {a0: 0x3ff0000000000000}
