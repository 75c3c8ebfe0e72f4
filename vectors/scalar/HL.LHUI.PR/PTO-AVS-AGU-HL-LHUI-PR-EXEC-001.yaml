id: PTO-AVS-AGU-HL-LHUI-PR-EXEC-001
summary: HL.LHUI.PR moves the right bytes
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x50a, memory: {0x4fc: 9bab0080aa7a}}
  run: hl.lhui.pr [a0, -6], ->a1, a2
  expect: {a1: 0x8000, a2: 0x4fe}
- name: the largest
  given: {a0: 0x522, memory: {0x53e: 644cff7ffc86}}
  run: hl.lhui.pr [a0, 15], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x540}
- name: mixed bytes
  given: {a0: 0x682, memory: {0x692: 5eac9b9a97dc}}
  run: hl.lhui.pr [a0, 9], ->a1, a2
  expect: {a1: 0x9a9b, a2: 0x694}
- name: zero, from address 0
  given: {a0: 20}
  run: hl.lhui.pr [a0, -10], ->a1, a2
  expect: {a1: 0, a2: 0}
