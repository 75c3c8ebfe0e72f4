id: PTO-AVS-SCALAR-BXU-WRAP-001
summary: BXU on runs of every kind, those that wrap included
instruction: BXU
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: bxu a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0x9bbb6be0845db102}
  run: bxu a0, 0, 64, ->a1
  expect: {a1: 0x9bbb6be0845db102}
- name: 64 from bit 0, inverted
  given: {a0: 0x6444941f7ba24efd}
  run: bxu a0, 0, 64, ->a1
  expect: {a1: 0x6444941f7ba24efd}
- name: 64 from bit 0, all clear
  run: bxu a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 1 from bit 0
  given: {a0: 0x6ba2b49bf23c6ab3}
  run: bxu a0, 0, 1, ->a1
  expect: {a1: 1}
- name: 1 from bit 0, inverted
  given: {a0: 0x945d4b640dc3954c}
  run: bxu a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: bxu a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63
  given: {a0: 0x8e10f4d21f9dedc3}
  run: bxu a0, 63, 1, ->a1
  expect: {a1: 1}
- name: 1 from bit 63, inverted
  given: {a0: 0x71ef0b2de062123c}
  run: bxu a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: bxu a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 16 from bit 8
  given: {a0: 0xb05b68ef1191ec69}
  run: bxu a0, 8, 16, ->a1
  expect: {a1: 0x91ec}
- name: 16 from bit 8, inverted
  given: {a0: 0x4fa49710ee6e1396}
  run: bxu a0, 8, 16, ->a1
  expect: {a1: 0x6e13}
- name: 32 from bit 32
  given: {a0: 0x91d146ca0d8a387f}
  run: bxu a0, 32, 32, ->a1
  expect: {a1: 0x91d146ca}
- name: 32 from bit 32, inverted
  given: {a0: 0x6e2eb935f275c780}
  run: bxu a0, 32, 32, ->a1
  expect: {a1: 0x6e2eb935}
- name: 2 from bit 63
  given: {a0: 0x302e8d52455538a7}
  run: bxu a0, 63, 2, ->a1
  expect: {a1: 2}
- name: 2 from bit 63, inverted
  given: {a0: 0xcfd172adbaaac758}
  run: bxu a0, 63, 2, ->a1
  expect: {a1: 1}
- name: 8 from bit 60
  given: {a0: 0x5064088b32a01f3a}
  expect: {a1: 0xa5}
- name: 8 from bit 60, inverted
  given: {a0: 0xaf9bf774cd5fe0c5}
  expect: {a1: 90}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xff1324a7d8f889f7}
  expect: {a1: 127}
- name: 8 from bit 60, only the top set
  given: {a0: 0x25db7e8c163ac78}
  expect: {a1: 0x80}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: 0}
- name: 56 from bit 40
  given: {a0: 0xdda3716bb7abaa8e}
  run: bxu a0, 40, 56, ->a1
  expect: {a1: 0xb7abaa8edda371}
- name: 56 from bit 40, inverted
  given: {a0: 0x225c8e9448545571}
  run: bxu a0, 40, 56, ->a1
  expect: {a1: 0x48545571225c8e}
- name: 63 from bit 33
  given: {a0: 0x210cd3319efe5cd2}
  run: bxu a0, 33, 63, ->a1
  expect: {a1: 0x4f7f2e6910866998}
- name: 63 from bit 33, inverted
  given: {a0: 0xdef32cce6101a32d}
  run: bxu a0, 33, 63, ->a1
  expect: {a1: 0x3080d196ef799667}
- name: 64 from bit 1
  given: {a0: 0x504760eeb252f569}
  run: bxu a0, 1, 64, ->a1
  expect: {a1: 0xa823b07759297ab4}
- name: 64 from bit 1, inverted
  given: {a0: 0xafb89f114dad0a96}
  run: bxu a0, 1, 64, ->a1
  expect: {a1: 0x57dc4f88a6d6854b}
- name: 64 from bit 1, all clear
  run: bxu a0, 1, 64, ->a1
  expect: {a1: 0}
- name: all set
  given: {a0: -1}
  run: bxu a0, 5, 64, ->a1
  expect: {a1: -1}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: bxu a0, 0, 32, ->a1
  expect: {a1: 0}
- name: a negative low word
  given: {a0: 0x8a67107f}
  run: bxu a0, 0, 32, ->a1
  expect: {a1: 0x8a67107f}
