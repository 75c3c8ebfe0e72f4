id: PTO-AVS-BRU-ADDTPC-BOUND-001
summary: "ADDTPC: limits"
instruction: ADDTPC
origin: avs fill, with the model's results
rule: The offset has its whole width, and a sign unless it is for a return
given: {a0: -91}
cases:
- name: by 0
  run: addtpc 0, ->a0
  expect: {a0: 0x100}
- name: by 1
  run: addtpc 1, ->a0
  expect: {a0: 0x1100}
- name: by -1
  run: addtpc -1, ->a0
  expect: {a0: 0xfffffffffffff100}
- name: by the largest
  run: addtpc 0x7ffff, ->a0
  expect: {a0: 0x7ffff100}
- name: by the smallest
  run: addtpc -0x80000, ->a0
  expect: {a0: 0xffffffff80000100}
