id: PTO-AVS-AGU-LBUI-EXEC-001
summary: LBUI moves the right bytes
instruction: LBUI
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x5cb, memory: {0x5bd: d6d28065ca}}
  run: lbui [a0, -12], ->a1
  expect: {a1: 0x80}
- name: the largest
  given: {a0: 0x57b, memory: {0x57e: 909e7f64e2}}
  run: lbui [a0, 5], ->a1
  expect: {a1: 127}
- name: mixed bytes
  given: {a0: 0x70c, memory: {0x715: 2d3d9426fa}}
  run: lbui [a0, 11], ->a1
  expect: {a1: 0x94}
- name: zero, from address 0
  given: {a0: -15}
  run: lbui [a0, 15], ->a1
  expect: {a1: 0}
