id: PTO-AVS-AGU-LHUI-U-EXEC-001
summary: LHUI.U moves the right bytes
instruction: LHUI.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x507, memory: {0x4fc: d44c0080edbb}}
  run: lhui.u [a0, -9], ->a1
  expect: {a1: 0x8000}
- name: the largest
  given: {a0: 0x94e, memory: {0x93e: 3f18ff7f7201}}
  run: lhui.u [a0, -14], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0x6c2, memory: {0x6cc: 109fdf9b047b}}
  run: lhui.u [a0, 12], ->a1
  expect: {a1: 0x9bdf}
- name: zero, from address 0
  given: {a0: -9}
  run: lhui.u [a0, 9], ->a1
  expect: {a1: 0}
