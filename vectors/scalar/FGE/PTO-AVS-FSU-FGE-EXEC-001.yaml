id: PTO-AVS-FSU-FGE-EXEC-001
summary: FGE on ordinary values of both widths
instruction: FGE
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x40100c0cdbfcc102, a1: 0x3fe006edb8654575}
  run: fge.fd a0, a1, ->t; fge.fd a1, a0, ->t; fge.fd a0, a0, ->t
  expect: {t: [1, 0, 1]}
- name: fs
  given: {a0: 0xc1a8db84, a1: 0x4146adfb}
  run: fge.fs a0, a1, ->t; fge.fs a1, a0, ->t; fge.fs a0, a0, ->t
  expect: {t: [1, 1, 0]}
