id: PTO-AVS-FSU-FGE-SNAP-001
summary: "FGE: aliasing"
instruction: FGE
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 0}
cases:
- name: RegDst is SrcL
  given: {a0: 0x40443ab9ecd629d0, x3: 0x400c98d6b5504907}
  run: fge.fd x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0xc0f68934, x3: 0xc0947f79}
  run: fge.fs a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0x4124d1a4}
  run: fge.fs x3, x3, ->a0
  expect: {a0: 1}
