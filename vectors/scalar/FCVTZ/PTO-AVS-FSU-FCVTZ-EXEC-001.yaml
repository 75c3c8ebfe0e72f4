id: PTO-AVS-FSU-FCVTZ-EXEC-001
summary: FCVTZ on ordinary values of both widths
instruction: FCVTZ
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2sd
  given: {a0: 0x3ff556a99832991c, a1: 0xc007af9d7cf90ff0, a2: 0x3fe686d05180dfc8}
  run: fcvtz.fd2sd a0, ->t; fcvtz.fd2sd a1, ->t; fcvtz.fd2sd a2, ->t
  expect: {t: [0, -2, 1], flags: inexact}
- name: fs2sw
  given: {a0: 0x40ab9f8c, a1: 0x3f546c8c, a2: 0xbf762e7a}
  run: fcvtz.fs2sw a0, ->t; fcvtz.fs2sw a1, ->t; fcvtz.fs2sw a2, ->t
  expect: {t: [0, 0, 5], flags: inexact}
