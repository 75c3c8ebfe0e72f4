id: PTO-AVS-FSU-FMAX-EXEC-001
summary: FMAX on ordinary values of both widths
instruction: FMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x4044a9df5174e613, a1: 0x3feacf0dab95ac0c}
  run: fmax.fd a0, a1, ->t; fmax.fd a1, a0, ->t; fmax.fd a0, a0, ->t
  expect: {t: [0x4044a9df5174e613, 0x4044a9df5174e613, 0x4044a9df5174e613]}
- name: fs
  given: {a0: 0xbfda7bb4, a1: 0xc1b635b8}
  run: fmax.fs a0, a1, ->t; fmax.fs a1, a0, ->t; fmax.fs a0, a0, ->t
  expect: {t: [0xbfda7bb4, 0xbfda7bb4, 0xbfda7bb4]}
