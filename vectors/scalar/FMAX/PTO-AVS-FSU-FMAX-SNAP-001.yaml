id: PTO-AVS-FSU-FMAX-SNAP-001
summary: "FMAX: aliasing"
instruction: FMAX
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {}
cases:
- name: RegDst is SrcL
  given: {a0: 0xc01d2aa12472fbc3, x3: 0xc01d2aa12472fbc3}
  run: fmax.fd x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0xc026ec7cc2639cb9, x3: 0xc026ec7cc2639cb9}
  run: fmax.fd a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0xc0006cfd820d337e}
  run: fmax.fd x3, x3, ->a0
  expect: {a0: 0xc0006cfd820d337e}
