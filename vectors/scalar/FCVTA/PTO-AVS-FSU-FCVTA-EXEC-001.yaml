id: PTO-AVS-FSU-FCVTA-EXEC-001
summary: FCVTA on ordinary values of both widths
instruction: FCVTA
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2sd
  given: {a0: 0x401c0a6523178e6b, a1: 0xbfe758a5e36a5748, a2: 0xc04285d4d584bc40}
  run: fcvta.fd2sd a0, ->t; fcvta.fd2sd a1, ->t; fcvta.fd2sd a2, ->t
  expect: {t: [-37, -1, 7], flags: inexact}
- name: fs2sw
  given: {a0: 0xc22dbb77, a1: 0xbf0608dd, a2: 0x3f64840f}
  run: fcvta.fs2sw a0, ->t; fcvta.fs2sw a1, ->t; fcvta.fs2sw a2, ->t
  expect: {t: [1, -1, -43], flags: inexact}
