id: PTO-AVS-FSU-FEXP-EXEC-001
summary: FEXP on ordinary values of both widths
instruction: FEXP
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
run: fexp.fd a0, ->t
cases:
- name: fd 1
  given: {a0: 0xc00450717dd3fe3f}
  expect:
  - {t: [0x3fb4345102211878], flags: inexact}
  - {t: [0x3fb4345102211877], flags: inexact}
  - {t: [0x3fb4345102211879], flags: inexact}
- name: fd 2
  given: {a0: 0xc0015f776a25221f}
  expect:
  - {t: [0x3fbd2eac5be4b725], flags: inexact}
  - {t: [0x3fbd2eac5be4b724], flags: inexact}
  - {t: [0x3fbd2eac5be4b726], flags: inexact}
- name: fd 3
  given: {a0: 0x400c63a8a26d8dec}
  expect:
  - {t: [0x40416224e2808f1c], flags: inexact}
  - {t: [0x40416224e2808f1b], flags: inexact}
  - {t: [0x40416224e2808f1d], flags: inexact}
- name: fs 1
  given: {a0: 0xc0408f9f}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x3d4a25e5], flags: inexact}
  - {t: [0x3d4a25e4], flags: inexact}
  - {t: [0x3d4a25e6], flags: inexact}
- name: fs 2
  given: {a0: 0x40b1dccb}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x4381ad97], flags: inexact}
  - {t: [0x4381ad96], flags: inexact}
  - {t: [0x4381ad98], flags: inexact}
- name: fs 3
  given: {a0: 0x3f7d15eb}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x402c0030], flags: inexact}
  - {t: [0x402c002f], flags: inexact}
  - {t: [0x402c0031], flags: inexact}
