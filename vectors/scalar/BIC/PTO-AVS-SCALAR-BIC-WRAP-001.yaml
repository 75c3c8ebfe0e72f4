id: PTO-AVS-SCALAR-BIC-WRAP-001
summary: BIC on runs of every kind, those that wrap included
instruction: BIC
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: bic a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0x84fe5fd38badd2c3}
  run: bic a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 64 from bit 0, inverted
  given: {a0: 0x7b01a02c74522d3c}
  run: bic a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 64 from bit 0, all clear
  run: bic a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 1 from bit 0
  given: {a0: 0x335e9ab41f84777f}
  run: bic a0, 0, 1, ->a1
  expect: {a1: 0x335e9ab41f84777e}
- name: 1 from bit 0, inverted
  given: {a0: 0xcca1654be07b8880}
  run: bic a0, 0, 1, ->a1
  expect: {a1: 0xcca1654be07b8880}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: bic a0, 0, 1, ->a1
  expect: {a1: -2}
- name: 1 from bit 63
  given: {a0: 0x9a3353a80964f8ad}
  run: bic a0, 63, 1, ->a1
  expect: {a1: 0x1a3353a80964f8ad}
- name: 1 from bit 63, inverted
  given: {a0: 0x65ccac57f69b0752}
  run: bic a0, 63, 1, ->a1
  expect: {a1: 0x65ccac57f69b0752}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: bic a0, 63, 1, ->a1
  expect: {a1: 0x7fffffffffffffff}
- name: 16 from bit 8
  given: {a0: 0xeb6da7c115a53b38}
  run: bic a0, 8, 16, ->a1
  expect: {a1: 0xeb6da7c115000038}
- name: 16 from bit 8, inverted
  given: {a0: 0x1492583eea5ac4c7}
  run: bic a0, 8, 16, ->a1
  expect: {a1: 0x1492583eea0000c7}
- name: 32 from bit 32
  given: {a0: 0xab65fc9b1a4f2903}
  run: bic a0, 32, 32, ->a1
  expect: {a1: 0x1a4f2903}
- name: 32 from bit 32, inverted
  given: {a0: 0x549a0364e5b0d6fc}
  run: bic a0, 32, 32, ->a1
  expect: {a1: 0xe5b0d6fc}
- name: 2 from bit 63
  given: {a0: 0x2f5a2e2291b9bdaf}
  run: bic a0, 63, 2, ->a1
  expect: {a1: 0x2f5a2e2291b9bdae}
- name: 2 from bit 63, inverted
  given: {a0: 0xd0a5d1dd6e464250}
  run: bic a0, 63, 2, ->a1
  expect: {a1: 0x50a5d1dd6e464250}
- name: 8 from bit 60
  given: {a0: 0x7150326e991c007b}
  expect: {a1: 0x150326e991c0070}
- name: 8 from bit 60, inverted
  given: {a0: 0x8eafcd9166e3ff84}
  expect: {a1: 0xeafcd9166e3ff80}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xfeda04012ea27297}
  expect: {a1: 0xeda04012ea27290}
- name: 8 from bit 60, only the top set
  given: {a0: 0x4e2e6c71b5f8978}
  expect: {a1: 0x4e2e6c71b5f8970}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: 0xffffffffffffff0}
- name: 56 from bit 40
  given: {a0: 0x297a557a0313dd5}
  run: bic a0, 40, 56, ->a1
  expect: {a1: 0x5700000000}
- name: 56 from bit 40, inverted
  given: {a0: 0xfd685aa85fcec22a}
  run: bic a0, 40, 56, ->a1
  expect: {a1: 0xa800000000}
- name: 63 from bit 33
  given: {a0: 0x85aca9b191efdb05}
  run: bic a0, 33, 63, ->a1
  expect: {a1: 0x100000000}
- name: 63 from bit 33, inverted
  given: {a0: 0x7a53564e6e1024fa}
  run: bic a0, 33, 63, ->a1
  expect: {a1: 0}
- name: 64 from bit 1
  given: {a0: 0x4f7a76963fcf410f}
  run: bic a0, 1, 64, ->a1
  expect: {a1: 0}
- name: 64 from bit 1, inverted
  given: {a0: 0xb0858969c030bef0}
  run: bic a0, 1, 64, ->a1
  expect: {a1: 0}
- name: 64 from bit 1, all clear
  run: bic a0, 1, 64, ->a1
  expect: {a1: 0}
- name: all set
  given: {a0: -1}
  run: bic a0, 5, 64, ->a1
  expect: {a1: 0}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: bic a0, 0, 32, ->a1
  expect: {a1: 0xffffffff00000000}
- name: a negative low word
  given: {a0: 0xbaf0d6d3}
  run: bic a0, 0, 32, ->a1
  expect: {a1: 0}
