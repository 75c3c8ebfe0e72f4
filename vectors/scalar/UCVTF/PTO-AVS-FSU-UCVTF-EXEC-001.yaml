id: PTO-AVS-FSU-UCVTF-EXEC-001
summary: UCVTF on ordinary values of both widths
instruction: UCVTF
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: ud2fd
  given: {a0: 0xe3c437ac34f7f80d, a1: 0xb334ae8950310157, a2: 0x9f57c6bfcb58fee8}
  run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t
  expect: {t: [0x43e3eaf8d7f96b20, 0x43e66695d12a0620, 0x43ec7886f5869eff], flags: inexact}
- name: uw2fs
  given: {a0: 0xe9f71457, a1: 0x80602352, a2: 0x74dc99d1}
  run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
  expect: {t: [0x4ee9b934, 0x4f006023, 0x4f69f714], flags: inexact}
