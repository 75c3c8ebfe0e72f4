id: PTO-AVS-AGU-SW-U-EXEC-001
summary: SW.U moves the right bytes
instruction: SW.U
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: sw.u a0, [a1, a2]
cases:
- name: the smallest
  given: {a0: 0x2482aab80000000, a1: 0x8b0, a2: 12, memory: {0x8ba: 95fdffffff7fb347}}
  expect: {memory: {0x8bc: 00000080}}
- name: the largest
  given: {a0: 0xbf3b72837fffffff, a1: 0x605, a2: -5, memory: {0x5fe: 4dfc00000080a933}}
  expect: {memory: {0x600: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x43ddd179b31b5d05, a1: 0x49f, a2: -3, memory: {0x49a: d636faa2e44cd0ab}}
  expect: {memory: {0x49c: 055d1bb3}}
