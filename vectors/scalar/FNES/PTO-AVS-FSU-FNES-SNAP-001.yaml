id: PTO-AVS-FSU-FNES-SNAP-001
summary: "FNES: aliasing"
instruction: FNES
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 0}
cases:
- name: RegDst is SrcL
  given: {a0: 0xc01e73c19c4e3211, x3: 0xc01e73c19c4e3211}
  run: fnes.fd x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0x404cc6a0c3b7d1c4, x3: 0x404cc6a0c3b7d1c4}
  run: fnes.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x4006e6e195f10d56}
  run: fnes.fd x3, x3, ->a0
  expect: {a0: 0}
