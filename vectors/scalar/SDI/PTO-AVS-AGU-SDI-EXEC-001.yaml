id: PTO-AVS-AGU-SDI-EXEC-001
summary: SDI moves the right bytes
instruction: SDI
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x530, memory: {0x4f6: 0f40ffffffffffff ff7f273c}}
  run: sdi a0, [a1, -7]
  expect: {memory: {0x4f8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x508, memory: {0x53e: e0b9000000000000 008045c5}}
  run: sdi a0, [a1, 7]
  expect: {memory: {0x540: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xa5bc195c451975ee, a1: 0xa78, memory: {0x9fe: c8d5118ae6baa3e6 435afb41}}
  run: sdi a0, [a1, -15]
  expect: {memory: {0xa00: ee7519455c19bca5}}
