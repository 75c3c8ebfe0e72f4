id: PTO-AVS-FSU-FMIN-EXEC-001
summary: FMIN on ordinary values of both widths
instruction: FMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0xbfe04bf308d8a5db, a1: 0xc018fe81d514dbec}
  run: fmin.fd a0, a1, ->t; fmin.fd a1, a0, ->t; fmin.fd a0, a0, ->t
  expect: {t: [0xbfe04bf308d8a5db, 0xc018fe81d514dbec, 0xc018fe81d514dbec]}
- name: fs
  given: {a0: 0xc0ccc90e, a1: 0xc0977ada}
  run: fmin.fs a0, a1, ->t; fmin.fs a1, a0, ->t; fmin.fs a0, a0, ->t
  expect: {t: [0xc0ccc90e, 0xc0ccc90e, 0xc0ccc90e]}
