id: PTO-AVS-BRU-ADDTPC-BOUND-001
summary: ADDTPC at the limits of its offset
instruction: ADDTPC
origin: avs fill, with the model's results
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
given: {a0: -91}
cases:
- name: 0
  run: addtpc 0, ->a0
  expect: {a0: 0x100}
- name: 1
  run: addtpc 1, ->a0
  expect: {a0: 0x1100}
- name: "-1"
  run: addtpc -1, ->a0
  expect: {a0: 0xfffffffffffff100}
- name: the largest
  run: addtpc 0x7ffff, ->a0
  expect: {a0: 0x7ffff100}
- name: the smallest
  run: addtpc -0x80000, ->a0
  expect: {a0: 0xffffffff80000100}
