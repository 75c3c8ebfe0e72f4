id: PTO-AVS-SCALAR-C-LWI-DECODE-001
summary: The fixed bits and the fields of C.LWI
instruction: C.LWI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {s8: 0x458, memory: {0x460: edf021d0}}
  run: c.lwi [s8, 2], ->t
  expect: {t: [0xffffffffd021f0ed]}
- name: pattern 2
  given: {a7: 0x51c, memory: {0x4ec: 01006d18}}
  run: c.lwi [a7, -12], ->t
  expect: {t: [0x186d0001]}
- name: pattern 3
  given: {a4: 0x908, memory: {0x8e8: 85a23fef}}
  run: c.lwi [a4, -8], ->t
  expect: {t: [0xffffffffef3fa285]}
- name: pattern 4
  given: {a2: 0x68c, memory: {0x6a8: 47549434}}
  run: c.lwi [a2, 7], ->t
  expect: {t: [0x34945447]}
- name: pattern 5
  given: {t: [0xa58], memory: {0xa7c: 9f48d3ae}}
  run: c.lwi [t#1, 9], ->t
  expect: {t: [0xffffffffaed3489f, 0xa58]}
