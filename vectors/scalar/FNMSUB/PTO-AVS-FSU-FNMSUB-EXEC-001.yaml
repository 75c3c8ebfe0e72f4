id: PTO-AVS-FSU-FNMSUB-EXEC-001
summary: FNMSUB on ordinary values of both widths
instruction: FNMSUB
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0x4003afbf9d26e4d2, a1: 0x400858805dd0a8f6, a2: 0xc0460c7cb225bb9e, a3: 0xbfe8618b96c0e4cb, a4: 0x401f13f50a65382b, a5: 0x40478076a33a48eb, a6: 0xc03625fc63fe3449, a7: 0xc029a4e0dbf37279, ra: 0xc0189c6634d15256}
  run: fnmsub.fd a0, a1, a2, ->t; fnmsub.fd a3, a4, a5, ->t; fnmsub.fd a6, a7, ra, ->t
  expect: {t: [0xc072223d169587de, 0x404a762d1e2fdf81, 0xc049cb0d31867736], flags: inexact}
- name: fs
  given: {a0: 0xc158a306, a1: 0x40052f12, a2: 0xc25913ad, a3: 0x3ff1d206, a4: 0xc010c7cb, a5: 0x4263b332, a6: 0xbf6dba12, a7: 0xc1a6b671, ra: 0x40cfb9f1}
  run: fnmsub.fs a0, a1, a2, ->t; fnmsub.fs a3, a4, a5, ->t; fnmsub.fs a6, a7, ra, ->t
  expect: {t: [0xc14dc32d, 0x4274cb8e, 0xc1d0be4b], flags: inexact}
