id: PTO-AVS-FSU-FRECIP-EXEC-001
summary: FRECIP on ordinary values of both widths
instruction: FRECIP
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0x404c1502126a4a9a, a1: 0x403c43bf9dc92862, a2: 0x401c6974383b3535}
  run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t
  expect: {t: [0x3fc20545ff787be2, 0x3fa21d502d899b1f, 0x3f923b769fef90ab], flags: inexact}
- name: fs
  given: {a0: 0x401093fb, a1: 0x3f5820b0, a2: 0xbf95a41f}
  run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t
  expect: {t: [0xbf5afa2f, 0x3f979d34, 0x3ee2a550], flags: inexact}
