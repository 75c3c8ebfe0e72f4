id: PTO-AVS-FSU-FDIV-EXEC-001
summary: FDIV on ordinary values of both widths
instruction: FDIV
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0xbff5276f613d7b83, a1: 0x400e8857453deddb, a2: 0x403b99abef23fdcb, a3: 0xc02de696cb107013, a4: 0x4011e9b206c99bbf, a5: 0xc040ce7d0e7ec3a0}
  run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t
  expect: {t: [0xbfc10d9d71de7c2a, 0xbffd89bc6e09cf3d, 0xbfd62bb472b593fd], flags: inexact}
- name: fs
  given: {a0: 0x413692dd, a1: 0x41748308, a2: 0xc248f7c2, a3: 0x425ac9db, a4: 0x3f759c24, a5: 0x41eb4c61}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t
  expect: {t: [0x3d059c01, 0xbf6b25fb, 0x3f3f26d8], flags: inexact}
