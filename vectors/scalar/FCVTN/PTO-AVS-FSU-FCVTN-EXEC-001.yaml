id: PTO-AVS-FSU-FCVTN-EXEC-001
summary: FCVTN on ordinary values of both widths
instruction: FCVTN
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2sd
  given: {a0: 0xc01b183cfff5853d, a1: 0x40317e902c4d3c84, a2: 0x4006153141eb3641}
  run: fcvtn.fd2sd a0, ->t; fcvtn.fd2sd a1, ->t; fcvtn.fd2sd a2, ->t
  expect: {t: [3, 17, -7], flags: inexact}
- name: fs2sw
  given: {a0: 0xc21cdf04, a1: 0x41f765e2, a2: 0x41e75c9d}
  run: fcvtn.fs2sw a0, ->t; fcvtn.fs2sw a1, ->t; fcvtn.fs2sw a2, ->t
  expect: {t: [29, 31, -39], flags: inexact}
