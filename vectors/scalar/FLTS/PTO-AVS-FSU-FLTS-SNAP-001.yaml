id: PTO-AVS-FSU-FLTS-SNAP-001
summary: "FLTS: aliasing"
instruction: FLTS
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 0}
cases:
- name: RegDst is SrcL
  given: {a0: 0xc2482997, x3: 0xbf4e3918}
  run: flts.fs x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0x3fe88d061f7bfd63, x3: 0x3fe88d061f7bfd63}
  run: flts.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x400b82aada0b9bc1}
  run: flts.fd x3, x3, ->a0
  expect: {a0: 0}
