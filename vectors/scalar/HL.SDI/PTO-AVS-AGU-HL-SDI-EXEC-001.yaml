id: PTO-AVS-AGU-HL-SDI-EXEC-001
summary: HL.SDI moves the right bytes
instruction: HL.SDI
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x8f0, memory: {0x8b6: 362effffffffffff ff7f0d1d}}
  run: hl.sdi a0, [a1, -7]
  expect: {memory: {0x8b8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x780, memory: {0x73e: 5b3f000000000000 0080800c}}
  run: hl.sdi a0, [a1, -8]
  expect: {memory: {0x740: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xa7fda0b00df69a07, a1: 0x840, memory: {0x876: fe79f86509f24f5f 0258e190}}
  run: hl.sdi a0, [a1, 7]
  expect: {memory: {0x878: 079af60db0a0fda7}}
