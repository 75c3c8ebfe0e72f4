id: PTO-AVS-FSU-FNE-EXEC-001
summary: FNE on ordinary values of both widths
instruction: FNE
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
expect: {t: [0, 1, 1]}
cases:
- name: fd
  given: {a0: 0x404ee6c97398ffef, a1: 0xc04ef1f65206532a}
  run: fne.fd a0, a1, ->t; fne.fd a1, a0, ->t; fne.fd a0, a0, ->t
- name: fs
  given: {a0: 0xbf4c1a31, a1: 0x405adc6f}
  run: fne.fs a0, a1, ->t; fne.fs a1, a0, ->t; fne.fs a0, a0, ->t
