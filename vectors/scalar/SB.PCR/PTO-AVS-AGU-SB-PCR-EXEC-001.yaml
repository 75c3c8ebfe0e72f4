id: PTO-AVS-AGU-SB-PCR-EXEC-001
summary: SB.PCR moves the right bytes
instruction: SB.PCR
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x2e991cfe823bfb80, memory: {0x43a: d53a7fce39}}
  run: sb.pcr a0, [207]
  expect: {memory: {0x43c: 80}}
- name: the largest
  given: {a0: 0xfe7e3b0d3ad4c37f, memory: {0x63e: 0666808c7c}}
  run: sb.pcr a0, [0x150]
  expect: {memory: {0x640: 7f}}
- name: mixed bytes
  given: {a0: 0x541430e9ee370199, memory: {0x916: 82886659a2}}
  run: sb.pcr a0, [0x206]
  expect: {memory: {0x918: 99}}
