id: PTO-AVS-AGU-HL-LW-PR-EXEC-001
summary: HL.LW.PR moves the right bytes
instruction: HL.LW.PR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lw.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x8ca, a1: -14, memory: {0x8ba: 8219000000809de5}}
  expect: {a2: 0xffffffff80000000, a3: 0x8bc}
- name: the largest
  given: {a0: 0x8bd, a1: 3, memory: {0x8be: cc82ffffff7fb9c9}}
  expect: {a2: 0x7fffffff, a3: 0x8c0}
- name: mixed bytes
  given: {a0: 0x5c1, a1: 11, memory: {0x5ca: cc5d9be6fab2720a}}
  expect: {a2: 0xffffffffb2fae69b, a3: 0x5cc}
- name: zero, from address 0
  given: {a0: -6, a1: 6}
  expect: {a2: 0, a3: 0}
