id: PTO-AVS-FSU-FEQ-SNAP-001
summary: "FEQ: aliasing"
instruction: FEQ
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
expect: {x3: 1}
cases:
- name: RegDst is SrcL
  given: {a0: 0x4048ca61940d44ef, x3: 0x4048ca61940d44ef}
  run: feq.fd x3, a0, ->x3
- name: RegDst is SrcR
  given: {a0: 0xc14de443, x3: 0xc14de443}
  run: feq.fs a0, x3, ->x3
- name: one register in every source
  given: {a0: -91, x3: 0xc03375a73637976a}
  run: feq.fd x3, x3, ->a0
  expect: {a0: 1}
