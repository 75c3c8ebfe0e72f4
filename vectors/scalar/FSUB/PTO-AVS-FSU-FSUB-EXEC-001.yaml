id: PTO-AVS-FSU-FSUB-EXEC-001
summary: FSUB on ordinary values of both widths
instruction: FSUB
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0xbff894ad9837097f, a1: 0x3ff939b7db61b0e2, a2: 0x404ce41123c8108c, a3: 0x403e62ba4d13bce6, a4: 0xc029acf71d71d0c9, a5: 0xc0392a5fbcb8c10e}
  run: fsub.fd a0, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a4, a5, ->t
  expect: {t: [0x4028a7c85bffb153, 0x403b6567fa7c6432, 0xc008e732b9cc5d30], flags: inexact}
- name: fs
  given: {a0: 0x427d6bae, a1: 0x4041cf5e, a2: 0x3f743623, a3: 0xc0bb6b0b, a4: 0xbfc3fa8e, a5: 0xc155e49b}
  run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t
  expect: {t: [0x413d6549, 0x40d9f1cf, 0x42714eb8], flags: inexact}
