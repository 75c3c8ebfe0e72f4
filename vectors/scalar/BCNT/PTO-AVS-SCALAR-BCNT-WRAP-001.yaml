id: PTO-AVS-SCALAR-BCNT-WRAP-001
summary: BCNT on runs of every kind, those that wrap included
instruction: BCNT
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: bcnt a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0x85e0c56439bc1ac7}
  run: bcnt a0, 0, 64, ->a1
  expect: {a1: 30}
- name: 64 from bit 0, inverted
  given: {a0: 0x7a1f3a9bc643e538}
  run: bcnt a0, 0, 64, ->a1
  expect: {a1: 34}
- name: 64 from bit 0, all clear
  run: bcnt a0, 0, 64, ->a1
  expect: {a1: 0}
- name: 1 from bit 0
  given: {a0: 0x1885ef20772c9df3}
  run: bcnt a0, 0, 1, ->a1
  expect: {a1: 1}
- name: 1 from bit 0, inverted
  given: {a0: 0xe77a10df88d3620c}
  run: bcnt a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: bcnt a0, 0, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63
  given: {a0: 0x90156b749c5c0829}
  run: bcnt a0, 63, 1, ->a1
  expect: {a1: 1}
- name: 1 from bit 63, inverted
  given: {a0: 0x6fea948b63a3f7d6}
  run: bcnt a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: bcnt a0, 63, 1, ->a1
  expect: {a1: 0}
- name: 16 from bit 8
  given: {a0: 0x31a33a8579e9e13}
  run: bcnt a0, 8, 16, ->a1
  expect: {a1: 10}
- name: 16 from bit 8, inverted
  given: {a0: 0xfce5cc57a86161ec}
  run: bcnt a0, 8, 16, ->a1
  expect: {a1: 6}
- name: 32 from bit 32
  given: {a0: 0x9bde9c7851bab185}
  run: bcnt a0, 32, 32, ->a1
  expect: {a1: 19}
- name: 32 from bit 32, inverted
  given: {a0: 0x64216387ae454e7a}
  run: bcnt a0, 32, 32, ->a1
  expect: {a1: 13}
- name: 2 from bit 63
  given: {a0: 0x11e3b5916269ef27}
  run: bcnt a0, 63, 2, ->a1
  expect: {a1: 1}
- name: 2 from bit 63, inverted
  given: {a0: 0xee1c4a6e9d9610d8}
  run: bcnt a0, 63, 2, ->a1
  expect: {a1: 1}
- name: 8 from bit 60
  given: {a0: 0xd2cb670b294b7e3a}
  expect: {a1: 5}
- name: 8 from bit 60, inverted
  given: {a0: 0x2d3498f4d6b481c5}
  expect: {a1: 3}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xfbd45be7d12ed877}
  expect: {a1: 7}
- name: 8 from bit 60, only the top set
  given: {a0: 0x1856eb740c239f8}
  expect: {a1: 1}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: 0}
- name: 56 from bit 40
  given: {a0: 0xde46e475bf3affc9}
  run: bcnt a0, 40, 56, ->a1
  expect: {a1: 36}
- name: 56 from bit 40, inverted
  given: {a0: 0x21b91b8a40c50036}
  run: bcnt a0, 40, 56, ->a1
  expect: {a1: 20}
- name: 63 from bit 33
  given: {a0: 0x49cea081a5e2e88f}
  run: bcnt a0, 33, 63, ->a1
  expect: {a1: 28}
- name: 63 from bit 33, inverted
  given: {a0: 0xb6315f7e5a1d1770}
  run: bcnt a0, 33, 63, ->a1
  expect: {a1: 35}
- name: 64 from bit 1
  given: {a0: 0x51d1b1d4cf45cf9f}
  run: bcnt a0, 1, 64, ->a1
  expect: {a1: 36}
- name: 64 from bit 1, inverted
  given: {a0: 0xae2e4e2b30ba3060}
  run: bcnt a0, 1, 64, ->a1
  expect: {a1: 28}
- name: 64 from bit 1, all clear
  run: bcnt a0, 1, 64, ->a1
  expect: {a1: 0}
- name: all set
  given: {a0: -1}
  run: bcnt a0, 5, 64, ->a1
  expect: {a1: 64}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: bcnt a0, 0, 32, ->a1
  expect: {a1: 0}
- name: a negative low word
  given: {a0: 0xb40e14d1}
  run: bcnt a0, 0, 32, ->a1
  expect: {a1: 13}
