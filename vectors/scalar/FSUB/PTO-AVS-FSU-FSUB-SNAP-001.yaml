id: PTO-AVS-FSU-FSUB-SNAP-001
summary: "FSUB: aliasing"
instruction: FSUB
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0xc028f5938f82c8fb, x3: 0x40409181277aa8fb}
  run: fsub.fd x3, a0, ->x3
  expect: {x3: 0x4046cee60b5b5b3a, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0x3ff55125fb2666dc, x3: 0x4021b9337ef08cd0}
  run: fsub.fd a0, x3, ->x3
  expect: {x3: 0xc01e1e1d7f177fe9}
- name: one register in every source
  given: {a0: -91, x3: 0xbf5117db}
  run: fsub.fs x3, x3, ->a0
  expect: {a0: 0}
