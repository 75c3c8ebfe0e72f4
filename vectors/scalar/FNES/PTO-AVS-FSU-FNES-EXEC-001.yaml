id: PTO-AVS-FSU-FNES-EXEC-001
summary: FNES on ordinary values of both widths
instruction: FNES
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
expect: {t: [0, 1, 1]}
cases:
- name: fd
  given: {a0: 0x402741366786e450, a1: 0x404f2fe036f4ca9b}
  run: fnes.fd a0, a1, ->t; fnes.fd a1, a0, ->t; fnes.fd a0, a0, ->t
- name: fs
  given: {a0: 0x3f45e7b8, a1: 0x3f6fe3fe}
  run: fnes.fs a0, a1, ->t; fnes.fs a1, a0, ->t; fnes.fs a0, a0, ->t
