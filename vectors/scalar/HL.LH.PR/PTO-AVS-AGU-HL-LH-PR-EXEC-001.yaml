id: PTO-AVS-AGU-HL-LH-PR-EXEC-001
summary: HL.LH.PR moves the right bytes
instruction: HL.LH.PR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lh.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x70a, a1: -12, memory: {0x6fc: eea100801d11}}
  expect: {a2: 0xffffffffffff8000, a3: 0x6fe}
- name: the largest
  given: {a0: 0x447, a1: -7, memory: {0x43e: 0ea0ff7f1d0a}}
  expect: {a2: 0x7fff, a3: 0x440}
- name: mixed bytes
  given: {a0: 0x61e, a1: -10, memory: {0x612: c6ae39b560b2}}
  expect: {a2: 0xffffffffffffb539, a3: 0x614}
- name: zero, from address 0
  given: {a0: -1, a1: 1}
  expect: {a2: 0, a3: 0}
