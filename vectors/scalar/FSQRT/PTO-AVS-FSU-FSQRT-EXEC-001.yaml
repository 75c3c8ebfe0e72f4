id: PTO-AVS-FSU-FSQRT-EXEC-001
summary: FSQRT on ordinary values of both widths
instruction: FSQRT
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0x3ffb3dd1900b4d5e, a1: 0x4009b51098221240, a2: 0x3fe10026c2ff83ac}
  run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t
  expect: {t: [0x3fe752ffa4c3572f, 0x3ffcae7c1bc1a53a, 0x3ff4e099e2356196], flags: inexact}
- name: fs
  given: {a0: 0x423cc523, a1: 0x409e5500, a2: 0x41eab208}
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t
  expect: {t: [0x40ad52cd, 0x400e5c47, 0x40dbd46d], flags: inexact}
