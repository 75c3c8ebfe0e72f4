id: PTO-AVS-AGU-LH-PCR-EXEC-001
summary: LH.PCR moves the right bytes
instruction: LH.PCR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x87a: de9d008055ad}}
  run: lh.pcr [0x1df], ->a0
  expect: {a0: 0xffffffffffff8000}
- name: the largest
  given: {memory: {0x57e: e7e4ff7f521d}}
  run: lh.pcr [0x120], ->a0
  expect: {a0: 0x7fff}
- name: mixed bytes
  given: {memory: {0xa02: 92d5c5955bd0}}
  run: lh.pcr [0x241], ->a0
  expect: {a0: 0xffffffffffff95c5}
- name: zero, from address 0
  run: lh.pcr [-64], ->a0
  expect: {a0: 0}
