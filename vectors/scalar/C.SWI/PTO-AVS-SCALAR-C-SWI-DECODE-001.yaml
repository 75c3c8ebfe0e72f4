id: PTO-AVS-SCALAR-C-SWI-DECODE-001
summary: The fixed bits and the fields of C.SWI
instruction: C.SWI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {x2: 0xaa0, t: [0xe6e791750ade39d7], memory: {0xac0: cdc8bd5e}}
  run: c.swi t#1, [x2, 8]
  expect: {memory: {0xac0: d739de0a}}
- name: pattern 2
  given: {sp: 0x6e0, t: [0x958b405ecb9d2d71], memory: {0x718: 838968c6}}
  run: c.swi t#1, [sp, 14]
  expect: {memory: {0x718: 712d9dcb}}
- name: pattern 3
  given: {ra: 0x9d4, t: [0xd98b8f4408ac9a65], memory: {0x99c: 99839224}}
  run: c.swi t#1, [ra, -14]
  expect: {memory: {0x99c: 659aac08}}
- name: pattern 4
  given: {t: [0xacdaae82782c251e, 0x5e8], memory: {0x5ec: 63f45c9e}}
  run: c.swi t#1, [t#2, 1]
  expect: {memory: {0x5ec: 1e252c78}}
- name: pattern 5
  given: {a2: 0x930, t: [0x38f994c8088fbce4], memory: {0x904: 331320e7}}
  run: c.swi t#1, [a2, -11]
  expect: {memory: {0x904: e4bc8f08}}
