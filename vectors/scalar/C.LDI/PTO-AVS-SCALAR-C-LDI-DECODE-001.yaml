id: PTO-AVS-SCALAR-C-LDI-DECODE-001
summary: The fixed bits and the fields of C.LDI
instruction: C.LDI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {s1: 0x5d8, memory: {0x568: e1adfc24d3ef37d6}}
  run: c.ldi [s1, -14], ->t
  expect: {t: [0xd637efd324fcade1]}
- name: pattern 2
  given: {a5: 0x970, memory: {0x9b0: e54a5f661fa52797}}
  run: c.ldi [a5, 8], ->t
  expect: {t: [0x9727a51f665f4ae5]}
- name: pattern 3
  given: {s5: 0x5e8, memory: {0x658: 4bdfa58fef0279cf}}
  run: c.ldi [s5, 14], ->t
  expect: {t: [0xcf7902ef8fa5df4b]}
- name: pattern 4
  given: {a0: 0x7e0, memory: {0x788: c10888b620ffdaac}}
  run: c.ldi [a0, -11], ->t
  expect: {t: [0xacdaff20b68808c1]}
- name: pattern 5
  given: {t: [24, 0x640], memory: {0x648: b1ed25c036ab4ab4}}
  run: c.ldi [t#2, 1], ->t
  expect: {t: [0xb44aab36c025edb1, 24, 0x640]}
