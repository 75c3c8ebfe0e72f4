id: PTO-AVS-FSU-FLT-SNAP-001
summary: "FLT: aliasing"
instruction: FLT
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: RegDst is SrcL
  given: {a0: 0xbfeda0c7928ae7d0, x3: 0xbfeda0c7928ae7d0}
  run: flt.fd x3, a0, ->x3
  expect: {x3: 0}
- name: RegDst is SrcR
  given: {a0: 0x3fe1d45d, x3: 0x4074d810}
  run: flt.fs a0, x3, ->x3
  expect: {x3: 1}
- name: one register in every source
  given: {a0: -91, x3: 0xbfe0eb6338fb765b}
  run: flt.fd x3, x3, ->a0
  expect: {a0: 0}
