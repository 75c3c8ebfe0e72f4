id: PTO-AVS-FSU-FEQ-EXEC-001
summary: FEQ on ordinary values of both widths
instruction: FEQ
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
expect: {t: [0, 1, 0, 0], u: [0, 0, 0]}
cases:
- name: fd
  given: {a0: 0x3fe4d13c18ba1b3e, a1: 0x402e6375ed6f29c2, a2: 0x3fe4d12c18ba1b3e, a3: 0x3fe4d13c18ba1b3f, a4: 0x3fe6d13c18ba1b3e, a5: 0x3fc4d13c18ba1b3e}
  run: |
    feq.fd a0, a1, ->t
    feq.fd a1, a0, ->t
    feq.fd a0, a0, ->t
    feq.fd a0, a2, ->t
    feq.fd a0, a3, ->u
    feq.fd a0, a4, ->u
    feq.fd a0, a5, ->u
- name: fs
  given: {a0: 0xc0b3aef0, a1: 0xc0ff46a5, a2: 0xc0b3ae70, a3: 0xc093aef0, a4: 0xc0f3aef0, a5: 0xc0b3a6f0}
  run: |
    feq.fs a0, a1, ->t
    feq.fs a1, a0, ->t
    feq.fs a0, a0, ->t
    feq.fs a0, a2, ->t
    feq.fs a0, a3, ->u
    feq.fs a0, a4, ->u
    feq.fs a0, a5, ->u
