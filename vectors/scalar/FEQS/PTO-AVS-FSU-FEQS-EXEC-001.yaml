id: PTO-AVS-FSU-FEQS-EXEC-001
summary: FEQS on ordinary values of both widths
instruction: FEQS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
expect: {t: [1, 0, 0]}
cases:
- name: fd
  given: {a0: 0x3fe38dd5d4472e72, a1: 0x4040ce6c8002b4c7}
  run: feqs.fd a0, a1, ->t; feqs.fd a1, a0, ->t; feqs.fd a0, a0, ->t
- name: fs
  given: {a0: 0xc15c3dde, a1: 0x40f7a65a}
  run: feqs.fs a0, a1, ->t; feqs.fs a1, a0, ->t; feqs.fs a0, a0, ->t
