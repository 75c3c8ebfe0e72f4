id: PTO-AVS-SCALAR-SRAI-MAXIMUM-001
summary: SRAI at the largest count, and at others
instruction: SRAI
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: srai a0, 63, ->a1
cases:
- name: negative, by 63
  given: {a0: 0xa3ce530666e5d93b}
  expect: {a1: -1}
- name: positive, by 63
  given: {a0: 0x5c31acf9991a26c4}
  expect: {a1: 0}
- name: negative, by 62
  given: {a0: 0x92caee31327b1fe1}
  run: srai a0, 62, ->a1
  expect: {a1: -2}
- name: positive, by 62
  given: {a0: 0x6d3511cecd84e01e}
  run: srai a0, 62, ->a1
  expect: {a1: 1}
- name: negative, by 32
  given: {a0: 0x843242f940c0ce37}
  run: srai a0, 32, ->a1
  expect: {a1: 0xffffffff843242f9}
- name: positive, by 32
  given: {a0: 0x7bcdbd06bf3f31c8}
  run: srai a0, 32, ->a1
  expect: {a1: 0x7bcdbd06}
- name: negative, by 31
  given: {a0: 0x9d26478fa87ed91f}
  run: srai a0, 31, ->a1
  expect: {a1: 0xffffffff3a4c8f1f}
- name: positive, by 31
  given: {a0: 0x62d9b870578126e0}
  run: srai a0, 31, ->a1
  expect: {a1: 0xc5b370e0}
- name: negative, by 1
  given: {a0: 0xaef36a0b3a331a7d}
  run: srai a0, 1, ->a1
  expect: {a1: 0xd779b5059d198d3e}
- name: positive, by 1
  given: {a0: 0x510c95f4c5cce582}
  run: srai a0, 1, ->a1
  expect: {a1: 0x28864afa62e672c1}
- name: all ones
  given: {a0: -1}
  expect: {a1: -1}
- name: the smallest
  given: {a0: 0x8000000000000000}
  expect: {a1: -1}
- name: bit 31
  given: {a0: 0x80000000}
  run: srai a0, 1, ->a1
  expect: {a1: 0x40000000}
- name: zero
  run: srai a0, 8, ->a1
  expect: {a1: 0}
