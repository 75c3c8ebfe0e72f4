id: PTO-AVS-AGU-HL-PRFI-UA-EXEC-001
summary: "HL.PRFI.UA: hints"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
given: {a1: -91}
cases:
- name: level 1
  given: {a0: 0x518}
  run: hl.prfi.ua.l1 [a0, 8], ->a1
  expect: {a1: 0x520}
- name: level 2
  given: {a0: 0x730}
  run: hl.prfi.ua.l2 [a0, -4], ->a1
  expect: {a1: 0x72c}
- name: level 3
  given: {a0: 0x648}
  run: hl.prfi.ua.l3 [a0, -16], ->a1
  expect: {a1: 0x638}
