id: PTO-AVS-FSU-FLTS-EXEC-001
summary: FLTS on ordinary values of both widths
instruction: FLTS
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x3fe5ff9ad5d229fb, a1: 0x3fffe52098cf72cd}
  run: flts.fd a0, a1, ->t; flts.fd a1, a0, ->t; flts.fd a0, a0, ->t
  expect: {t: [0, 0, 1]}
- name: fs
  given: {a0: 0x3fde0f23, a1: 0xbfd1cf25}
  run: flts.fs a0, a1, ->t; flts.fs a1, a0, ->t; flts.fs a0, a0, ->t
  expect: {t: [0, 1, 0]}
