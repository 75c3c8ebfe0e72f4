id: PTO-AVS-AGU-HL-SD-PCR-EXEC-001
summary: HL.SD.PCR moves the right bytes
instruction: HL.SD.PCR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, memory: {0x8b6: 7691ffffffffffff ff7f5b1e}}
  run: hl.sd.pcr a0, [0x1ee]
  expect: {memory: {0x8b8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, memory: {0x67e: 8ec2000000000000 008077bb}}
  run: hl.sd.pcr a0, [0x160]
  expect: {memory: {0x680: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb9570951b262e713, memory: {0x9ee: da5eec189d4daef6 a846fc7b}}
  run: hl.sd.pcr a0, [0x23c]
  expect: {memory: {0x9f0: 13e762b2510957b9}}
