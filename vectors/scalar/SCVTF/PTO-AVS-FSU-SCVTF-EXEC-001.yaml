id: PTO-AVS-FSU-SCVTF-EXEC-001
summary: SCVTF on ordinary values of both widths
instruction: SCVTF
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: sd2fd
  given: {a0: 0xc78c55afef100dce, a1: 0xb945ee17108307a7, a2: 0xef3860d20cb53c51}
  run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t; scvtf.sd2fd a2, ->t
  expect: {t: [0xc3b0c79f2df34ac4, 0xc3d1ae847a3bdf3e, 0xc3cc39d5280877f9], flags: inexact}
- name: sw2fs
  given: {a0: 0x77c16c, a1: 0x71b921c, a2: 0xcdf3a945}
  run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t
  expect: {t: [0xce48315b, 0x4ce37244, 0x4aef82d8], flags: inexact}
