id: PTO-AVS-FSU-FGES-EXEC-001
summary: FGES on ordinary values of both widths
instruction: FGES
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0xbfed5c1096ec3e49, a1: 0xc047d3f789e46e2b}
  run: fges.fd a0, a1, ->t; fges.fd a1, a0, ->t; fges.fd a0, a0, ->t
  expect: {t: [1, 0, 1]}
- name: fs
  given: {a0: 0xbfdfcc32, a1: 0x3fb76a20}
  run: fges.fs a0, a1, ->t; fges.fs a1, a0, ->t; fges.fs a0, a0, ->t
  expect: {t: [1, 1, 0]}
