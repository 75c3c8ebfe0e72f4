id: PTO-AVS-FSU-FCVTP-EXEC-001
summary: FCVTP on ordinary values of both widths
instruction: FCVTP
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2sd
  given: {a0: 0xc04086ec986cba55, a1: 0x4036fb62db435bff, a2: 0xc02eaa8e8befecc1}
  run: fcvtp.fd2sd a0, ->t; fcvtp.fd2sd a1, ->t; fcvtp.fd2sd a2, ->t
  expect: {t: [-15, 23, -33], flags: inexact}
- name: fs2sw
  given: {a0: 0xc038d41c, a1: 0xc1f53937, a2: 0x3f39b932}
  run: fcvtp.fs2sw a0, ->t; fcvtp.fs2sw a1, ->t; fcvtp.fs2sw a2, ->t
  expect: {t: [1, -30, -2], flags: inexact}
