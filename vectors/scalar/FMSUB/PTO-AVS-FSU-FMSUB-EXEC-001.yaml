id: PTO-AVS-FSU-FMSUB-EXEC-001
summary: FMSUB on ordinary values of both widths
instruction: FMSUB
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0xbfe9a49d9b132c90, a1: 0xc017fabc093a1b05, a2: 0x401f4e2a041b8226, a3: 0x4025120016d314cc, a4: 0x3feff095e97aea60, a5: 0xc001f590dc0ec182, a6: 0xc00e23628abf3d4f, a7: 0x3ff3411f88d1c657, ra: 0x3ff7ad386232d038}
  run: fmsub.fd a0, a1, a2, ->t; fmsub.fd a3, a4, a5, ->t; fmsub.fd a6, a7, ra, ->t
  expect: {t: [0xc0180da62e3b8009, 0x4029853e0357c582, 0xc0082dd7fdaed1d3], flags: inexact}
- name: fs
  given: {a0: 0xbfc329c5, a1: 0x41340f6d, a2: 0x3f912072, a3: 0x3f256364, a4: 0x40afb230, a5: 0x419b518e, a6: 0x3f08b17c, a7: 0x426fdfc3, ra: 0xbf7912ec}
  run: fmsub.fs a0, a1, a2, ->t; fmsub.fs a3, a4, a5, ->t; fmsub.fs a6, a7, ra, ->t
  expect: {t: [0x4203f979, 0xc17de214, 0xc1925728], flags: inexact}
