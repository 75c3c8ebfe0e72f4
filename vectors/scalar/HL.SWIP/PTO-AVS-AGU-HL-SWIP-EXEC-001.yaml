id: PTO-AVS-AGU-HL-SWIP-EXEC-001
summary: HL.SWIP moves the right bytes
instruction: HL.SWIP
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: hl.swip a0, a1, [a2, 7]
cases:
- name: the smallest
  given: {a0: 0x2fb2148180000000, a1: 0xecc926037fffffff, a2: 0x5e0, memory: {0x5fa: 75e0ffffff7f0000 00809390}}
  expect: {memory: {0x5fc: 00000080ffffff7f}}
- name: the largest
  given: {a0: 0xe4df487d7fffffff, a1: 0x7802bb9f80000000, a2: 0x964, memory: {0x97e: 698e00000080ffff ff7fbcc9}}
  expect: {memory: {0x980: ffffff7f00000080}}
- name: mixed bytes
  given: {a0: 0xfae00c38cb059de, a1: 0xdb0fb0af71b14562, a2: 0x470, memory: {0x442: bc2e21a64f739dba 4e8e35cb}}
  run: hl.swip a0, a1, [a2, -11]
  expect: {memory: {0x444: de59b08c6245b171}}
