id: PTO-AVS-AGU-HL-SD-PR-EXEC-001
summary: HL.SD.PR moves the right bytes
instruction: HL.SD.PR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sd.pr a0, [a1, a2<<3], ->a3
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x8e0, a2: -5, memory: {0x8b6: c2a2ffffffffffff ff7fadfe}}
  expect: {a3: 0x8b8, memory: {0x8b8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x970, a2: 2, memory: {0x97e: 908f000000000000 0080c79d}}
  expect: {a3: 0x980, memory: {0x980: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x9fabe78d6aa18955, a1: 0x938, a2: 2, memory: {0x946: 6ff7aa765e957218 5460593e}}
  expect: {a3: 0x948, memory: {0x948: 5589a16a8de7ab9f}}
