id: PTO-AVS-FSU-FCVT-EXEC-001
summary: FCVT on ordinary values of both widths
instruction: FCVT
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd2fs
  given: {a0: 0xc021afd6a56f813d, a1: 0xc00c2b82407f4341, a2: 0xc0114b3473f29df9}
  run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t
  expect: {t: [0xc08a59a4, 0xc0615c12, 0xc10d7eb5], flags: inexact}
- name: fs2fd
  given: {a0: 0xc12d24e0, a1: 0x3fb84e57, a2: 0x40d4ca9e}
  run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t
  expect: {t: [0x401a9953c0000000, 0x3ff709cae0000000, 0xc025a49c00000000]}
