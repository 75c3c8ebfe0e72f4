id: PTO-AVS-FSU-FABS-SNAP-001
summary: "FABS: aliasing"
instruction: FABS
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: RegDst is SrcL
  given: {x3: 0xc01d5fc5741b5b4d}
  run: fabs.fd x3, ->x3
  expect: {x3: 0x401d5fc5741b5b4d}
