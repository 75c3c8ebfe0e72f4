id: PTO-AVS-SCALAR-SLLIW-MAXIMUM-001
summary: SLLIW at the largest count, and at others
instruction: SLLIW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: slliw a0, 31, ->a1
cases:
- name: negative, by 31
  given: {a0: 0x140a35c9a01e15a7}
  expect: {a1: 0xffffffff80000000}
- name: positive, by 31
  given: {a0: 0xa75e24a15fe1ea58}
  expect: {a1: 0}
- name: negative, by 30
  given: {a0: 0x26d48ca190fccb53}
  run: slliw a0, 30, ->a1
  expect: {a1: 0xffffffffc0000000}
- name: positive, by 30
  given: {a0: 0xa2e6e13d6f0334ac}
  run: slliw a0, 30, ->a1
  expect: {a1: 0}
- name: negative, by 16
  given: {a0: 0x5d9d7ac586e1ca5d}
  run: slliw a0, 16, ->a1
  expect: {a1: 0xffffffffca5d0000}
- name: positive, by 16
  given: {a0: 0xdd8ca9cd791e35a2}
  run: slliw a0, 16, ->a1
  expect: {a1: 0x35a20000}
- name: negative, by 15
  given: {a0: 0x60727e9bda6d3cd}
  run: slliw a0, 15, ->a1
  expect: {a1: 0x69e68000}
- name: positive, by 15
  given: {a0: 0xf5d6079342592c32}
  run: slliw a0, 15, ->a1
  expect: {a1: 0xffffffff96190000}
- name: negative, by 1
  given: {a0: 0x30b2577a1854471}
  run: slliw a0, 1, ->a1
  expect: {a1: 0x430a88e2}
- name: positive, by 1
  given: {a0: 0xe581ede35e7abb8e}
  run: slliw a0, 1, ->a1
  expect: {a1: 0xffffffffbcf5771c}
- name: all ones
  given: {a0: -1}
  expect: {a1: 0xffffffff80000000}
- name: the smallest
  given: {a0: 0xffffffff80000000}
  expect: {a1: 0}
- name: bit 31
  given: {a0: 0x80000000}
  run: slliw a0, 1, ->a1
  expect: {a1: 0}
- name: zero
  run: slliw a0, 8, ->a1
  expect: {a1: 0}
