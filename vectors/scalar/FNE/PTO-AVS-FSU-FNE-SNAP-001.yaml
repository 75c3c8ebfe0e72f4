id: PTO-AVS-FSU-FNE-SNAP-001
summary: "FNE: aliasing"
instruction: FNE
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 0}
cases:
- name: RegDst is SrcL
  given: {a0: 0xbf49c962, x3: 0xbf49c962}
  run: fne.fs x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0x3ffeaf5e6395beb5, x3: 0x3ffeaf5e6395beb5}
  run: fne.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x401586821d54e4ea}
  run: fne.fd x3, x3, ->a0
  expect: {a0: 0}
