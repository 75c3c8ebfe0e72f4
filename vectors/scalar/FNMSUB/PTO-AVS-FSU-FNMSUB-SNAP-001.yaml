id: PTO-AVS-FSU-FNMSUB-SNAP-001
summary: "FNMSUB: aliasing"
instruction: FNMSUB
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0x402892aa02284cbf, a1: 0x401cbf32219ca97c, x3: 0x40094ca29740ad5b}
  run: fnmsub.fd x3, a0, a1, ->x3
  expect: {x3: 0xc03fab0f77c6dc2a, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0x4020aec4, a1: 0x3f9c5253, x3: 0x3f4da7cc}
  run: fnmsub.fs a0, x3, a1, ->x3
  expect: {x3: 0xbf4bb06e, flags: inexact}
- name: RegDst is SrcA
  given: {a0: 0xbfef9df2, a1: 0xbfcbe9bf, x3: 0xbf3fc2c7}
  run: fnmsub.fs a0, a1, x3, ->x3
  expect: {x3: 0xc06ecdba, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0x40403dfba07a9585}
  run: fnmsub.fd x3, x3, x3, ->a0
  expect: {a0: 0xc08ff5ef041c7cc3, flags: inexact}
