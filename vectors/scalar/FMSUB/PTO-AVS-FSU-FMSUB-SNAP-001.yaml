id: PTO-AVS-FSU-FMSUB-SNAP-001
summary: "FMSUB: aliasing"
instruction: FMSUB
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0xc16768bc, a1: 0x426d2148, x3: 0xc1e0b1e5}
  run: fmsub.fs x3, a0, a1, ->x3
  expect: {x3: 0x43ad784a, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0xc007a0b4525e306e, a1: 0x401c4da651402e28, x3: 0xc0330d2ecd1dec65}
  run: fmsub.fd a0, x3, a1, ->x3
  expect: {x3: 0x40489899071863d1, flags: inexact}
- name: RegDst is SrcA
  given: {a0: 0xbfe117903e4ef625, a1: 0x401590edfbc76b14, x3: 0xc03bd3629e372324}
  run: fmsub.fd a0, a1, x3, ->x3
  expect: {x3: 0x4038f22aaa782cc6, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0xbfed4e7e6a435eb2}
  run: fmsub.fd x3, x3, x3, ->a0
  expect: {a0: 0x3ffc12c20a8b747b, flags: inexact}
