id: PTO-AVS-AGU-HL-SWP-U-EXEC-001
summary: HL.SWP.U moves the right bytes
instruction: HL.SWP.U
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: hl.swp.u a0, a1, [a2, a3]
cases:
- name: the smallest
  given: {a0: 0x35ecc76f80000000, a1: 0xc05e65217fffffff, a2: 0x6af, a3: 13, memory: {0x6ba: 7d15ffffff7f0000 00808723}}
  expect: {memory: {0x6bc: 00000080ffffff7f}}
- name: the largest
  given: {a0: 0xb39477657fffffff, a1: 0x4d12819380000000, a2: 0x6f8, a3: 8, memory: {0x6fe: 25fb00000080ffff ff7fbebd}}
  expect: {memory: {0x700: ffffff7f00000080}}
- name: mixed bytes
  given: {a0: 0x627926939c078891, a1: 0x9a34a76f7ce78447, a2: 0x859, a3: 7, memory: {0x85e: 2b646e77f863b87b 18833ef6}}
  expect: {memory: {0x860: 9188079c4784e77c}}
