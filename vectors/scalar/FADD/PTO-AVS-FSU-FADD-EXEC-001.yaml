id: PTO-AVS-FSU-FADD-EXEC-001
summary: FADD on ordinary values of both widths
instruction: FADD
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0x40182757564255ef, a1: 0xbfea05db3322f992, a2: 0x404cea50125eb620, a3: 0x4023602ede2e8a92, a4: 0x4035435315795b07, a5: 0xc0355c6d2d5d7db1}
  run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a5, ->t
  expect: {t: [0xbfb91a17e422aa00, 0x4050e12de4f52c62, 0x4014e69befddf6bd], flags: inexact}
- name: fs
  given: {a0: 0xc0c95d9b, a1: 0xc060a49a, a2: 0x422864db, a3: 0x414e79bf, a4: 0x3f8a41e0, a5: 0xc00ea6f1}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t
  expect: {t: [0xbf930c02, 0x425c034b, 0xc11cd7f4], flags: inexact}
