id: PTO-AVS-FSU-FCVTM-EXEC-001
summary: FCVTM on ordinary values of both widths
instruction: FCVTM
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2sd
  given: {a0: 0x401455c8d6b5a504, a1: 0x4042a58eee59ea3e, a2: 0xbffe13c3d2b1488f}
  run: fcvtm.fd2sd a0, ->t; fcvtm.fd2sd a1, ->t; fcvtm.fd2sd a2, ->t
  expect: {t: [-2, 37, 5], flags: inexact}
- name: fs2sw
  given: {a0: 0x4192aaab, a1: 0xc1304122, a2: 0x423755af}
  run: fcvtm.fs2sw a0, ->t; fcvtm.fs2sw a1, ->t; fcvtm.fs2sw a2, ->t
  expect: {t: [45, -12, 18], flags: inexact}
