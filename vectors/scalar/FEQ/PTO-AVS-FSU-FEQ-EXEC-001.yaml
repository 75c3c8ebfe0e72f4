id: PTO-AVS-FSU-FEQ-EXEC-001
summary: FEQ on ordinary values of both widths
instruction: FEQ
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
expect: {t: [1, 0, 0]}
cases:
- name: fd
  given: {a0: 0x3fe4d13c18ba1b3e, a1: 0x402e6375ed6f29c2}
  run: feq.fd a0, a1, ->t; feq.fd a1, a0, ->t; feq.fd a0, a0, ->t
- name: fs
  given: {a0: 0x426b3dbd, a1: 0xc0b3aef0}
  run: feq.fs a0, a1, ->t; feq.fs a1, a0, ->t; feq.fs a0, a0, ->t
