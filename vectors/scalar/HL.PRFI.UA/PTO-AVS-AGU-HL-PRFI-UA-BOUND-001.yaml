id: PTO-AVS-AGU-HL-PRFI-UA-BOUND-001
summary: HL.PRFI.UA accepts the limits of its offset
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
rule: A prefetch gives its address, and changes nothing else
given: {a1: -91}
cases:
- name: 0
  given: {a0: 0x600}
  run: hl.prfi.ua.l1 [a0, 0], ->a1
  expect: {a1: 0x600}
- name: 1
  given: {a0: 0x793}
  run: hl.prfi.ua.l1 [a0, 1], ->a1
  expect: {a1: 0x794}
- name: "-1"
  given: {a0: 0x59a}
  run: hl.prfi.ua.l1 [a0, -1], ->a1
  expect: {a1: 0x599}
- name: the largest
  given: {a0: 0x740}
  run: hl.prfi.ua.l1 [a0, 0xffff], ->a1
  expect: {a1: 0x1073f}
- name: the smallest
  given: {a0: 0x72e}
  run: hl.prfi.ua.l1 [a0, -0x10000], ->a1
  expect: {a1: 0xffffffffffff072e}
