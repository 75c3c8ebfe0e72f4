id: PTO-AVS-FSU-FEQS-SNAP-001
summary: "FEQS: aliasing"
instruction: FEQS
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 1}
cases:
- name: RegDst is SrcL
  given: {a0: 0x40377c7792fa44f9, x3: 0x40377c7792fa44f9}
  run: feqs.fd x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0xc034b15f5cded580, x3: 0xc034b15f5cded580}
  run: feqs.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0xbfe9f6c4}
  run: feqs.fs x3, x3, ->a0
  expect: {a0: 1}
