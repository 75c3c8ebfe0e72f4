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
  - {t: [0x3fb4345102211878], core_state: 0x1000000000}
  - {t: [0x3fb4345102211877], core_state: 0x1000000000}
  - {t: [0x3fb4345102211879], core_state: 0x1000000000}
- name: fd 2
  given: {a0: 0xc0015f776a25221f}
  expect:
  - {t: [0x3fbd2eac5be4b725], core_state: 0x1000000000}
  - {t: [0x3fbd2eac5be4b724], core_state: 0x1000000000}
  - {t: [0x3fbd2eac5be4b726], core_state: 0x1000000000}
- name: fd 3
  given: {a0: 0x400c63a8a26d8dec}
  expect:
  - {t: [0x40416224e2808f1c], core_state: 0x1000000000}
  - {t: [0x40416224e2808f1b], core_state: 0x1000000000}
  - {t: [0x40416224e2808f1d], core_state: 0x1000000000}
- name: fs 1
  given: {a0: 0xc0408f9f}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x3d4a25e5], core_state: 0x1000000000}
  - {t: [0x3d4a25e4], core_state: 0x1000000000}
  - {t: [0x3d4a25e6], core_state: 0x1000000000}
- name: fs 2
  given: {a0: 0x40b1dccb}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x4381ad97], core_state: 0x1000000000}
  - {t: [0x4381ad96], core_state: 0x1000000000}
  - {t: [0x4381ad98], core_state: 0x1000000000}
- name: fs 3
  given: {a0: 0x3f7d15eb}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x402c0030], core_state: 0x1000000000}
  - {t: [0x402c002f], core_state: 0x1000000000}
  - {t: [0x402c0031], core_state: 0x1000000000}
