id: PTO-AVS-AGU-C-SDI-EXEC-001
summary: C.SDI moves the right bytes
instruction: C.SDI
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
run: c.sdi t#1, [a0, -8]
cases:
- name: the smallest
  given: {a0: 0x6b8, t: [0x8000000000000000], memory: {0x676: 5cafffffffffffff ff7fede3}}
  expect: {memory: {0x678: 0000000000000080}}
- name: the largest
  given: {a0: 0x728, t: [0x7fffffffffffffff], memory: {0x73e: 1015000000000000 008090de}}
  run: c.sdi t#1, [a0, 3]
  expect: {memory: {0x740: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb30, t: [0xa4097cbddd2b9a9b], memory: {0xaee: b8076465d4224283 f65b6e90}}
  expect: {memory: {0xaf0: 9b9a2bddbd7c09a4}}
