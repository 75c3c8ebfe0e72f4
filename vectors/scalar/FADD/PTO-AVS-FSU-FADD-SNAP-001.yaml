id: PTO-AVS-FSU-FADD-SNAP-001
summary: "FADD: aliasing"
instruction: FADD
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0xc0bc14b5, x3: 0xc0484d70}
  run: fadd.fs x3, a0, ->x3
  expect: {x3: 0xc1101db6, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0xc0bb3c28, x3: 0xc014e85a}
  run: fadd.fs a0, x3, ->x3
  expect: {x3: 0xc102d82a, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0x3ff5f9e072a05959}
  run: fadd.fd x3, x3, ->a0
  expect: {a0: 0x4005f9e072a05959}
