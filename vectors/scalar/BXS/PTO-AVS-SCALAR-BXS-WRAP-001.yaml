id: PTO-AVS-SCALAR-BXS-WRAP-001
summary: BXS on runs of every kind, those that wrap included
instruction: BXS
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: bxs a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0x8b9aeb235b3b4653}
  run: bxs a0, 0, 64, ->a1
  expect: {a1: 0x8b9aeb235b3b4653}
- name: 64 from bit 0, inverted
  given: {a0: 0x746514dca4c4b9ac}
  run: bxs a0, 0, 64, ->a1
  expect: {a1: 0x746514dca4c4b9ac}
- name: 64 from bit 0, all clear
  run: bxs a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 1 from bit 0
  given: {a0: 0x22c064ac98eaa91f}
  run: bxs a0, 0, 1, ->a1
  expect: {a1: -1}
- name: 1 from bit 0, inverted
  given: {a0: 0xdd3f9b53671556e0}
  run: bxs a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: bxs a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63
  given: {a0: 0xa5872a9caa5a0e3b}
  run: bxs a0, 63, 1, ->a1
  expect: {a1: -1}
- name: 1 from bit 63, inverted
  given: {a0: 0x5a78d56355a5f1c4}
  run: bxs a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: bxs a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 16 from bit 8
  given: {a0: 0x62c15f6cf1a18973}
  run: bxs a0, 8, 16, ->a1
  expect: {a1: 0xffffffffffffa189}
- name: 16 from bit 8, inverted
  given: {a0: 0x9d3ea0930e5e768c}
  run: bxs a0, 8, 16, ->a1
  expect: {a1: 0x5e76}
- name: 32 from bit 32
  given: {a0: 0x8bf50295295385c5}
  run: bxs a0, 32, 32, ->a1
  expect: {a1: 0xffffffff8bf50295}
- name: 32 from bit 32, inverted
  given: {a0: 0x740afd6ad6ac7a3a}
  run: bxs a0, 32, 32, ->a1
  expect: {a1: 0x740afd6a}
- name: 2 from bit 63
  given: {a0: 0x23c2bbfa64e53f}
  run: bxs a0, 63, 2, ->a1
  expect: {a1: -2}
- name: 2 from bit 63, inverted
  given: {a0: 0xffdc3d44059b1ac0}
  run: bxs a0, 63, 2, ->a1
  expect: {a1: 1}
- name: 8 from bit 60
  given: {a0: 0x23d16e6ec87bb238}
  expect: {a1: -126}
- name: 8 from bit 60, inverted
  given: {a0: 0xdc2e919137844dc7}
  expect: {a1: 125}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xfa0961d1f66220d7}
  expect: {a1: 127}
- name: 8 from bit 60, only the top set
  given: {a0: 0x38f163bede80ad8}
  expect: {a1: -128}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: 0}
- name: 56 from bit 40
  given: {a0: 0x4ebf7c5db49dbd63}
  run: bxs a0, 40, 56, ->a1
  expect: {a1: 0xffb49dbd634ebf7c}
- name: 56 from bit 40, inverted
  given: {a0: 0xb14083a24b62429c}
  run: bxs a0, 40, 56, ->a1
  expect: {a1: 0x4b62429cb14083}
- name: 63 from bit 33
  given: {a0: 0xc953ea29bf7ddf13}
  run: bxs a0, 33, 63, ->a1
  expect: {a1: 0xdfbeef89e4a9f514}
- name: 63 from bit 33, inverted
  given: {a0: 0x36ac15d6408220ec}
  run: bxs a0, 33, 63, ->a1
  expect: {a1: 0x204110761b560aeb}
- name: 64 from bit 1
  given: {a0: 0x6d70d99f4495f73d}
  run: bxs a0, 1, 64, ->a1
  expect: {a1: 0xb6b86ccfa24afb9e}
- name: 64 from bit 1, inverted
  given: {a0: 0x928f2660bb6a08c2}
  run: bxs a0, 1, 64, ->a1
  expect: {a1: 0x494793305db50461}
- name: 64 from bit 1, all clear
  run: bxs a0, 1, 64, ->a1
  expect: {a1: 0}
- name: all set
  given: {a0: -1}
  run: bxs a0, 5, 64, ->a1
  expect: {a1: -1}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: bxs a0, 0, 32, ->a1
  expect: {a1: 0}
- name: a negative low word
  given: {a0: 0xa10e2173}
  run: bxs a0, 0, 32, ->a1
  expect: {a1: 0xffffffffa10e2173}
