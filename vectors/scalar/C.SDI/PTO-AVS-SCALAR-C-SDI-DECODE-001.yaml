id: PTO-AVS-SCALAR-C-SDI-DECODE-001
summary: The fixed bits and the fields of C.SDI
instruction: C.SDI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {s7: 0xa98, t: [0xbbba9eae8a8008b1], memory: {0xac0: c5c68a6bce046ed3}}
  run: c.sdi t#1, [s7, 5]
  expect: {memory: {0xac0: b108808aae9ebabb}}
- name: pattern 2
  given: {a0: 0x4d0, t: [0xfb8f46a047157a28], memory: {0x4a0: 8f24d2f0e093c766}}
  run: c.sdi t#1, [a0, -6]
  expect: {memory: {0x4a0: 287a1547a0468ffb}}
- name: pattern 3
  given: {a7: 0x4b8, t: [0xb52a18540acd2ade], memory: {0x4d0: 5d228b697748aecb}}
  run: c.sdi t#1, [a7, 3]
  expect: {memory: {0x4d0: de2acd0a54182ab5}}
- name: pattern 4
  given: {a3: 0x400, t: [0xfd50c578aa31c72b], memory: {0x460: 85c8ec4fbbc81d5b}}
  run: c.sdi t#1, [a3, 12]
  expect: {memory: {0x460: 2bc731aa78c550fd}}
- name: pattern 5
  given: {t: [0x2d55c304a492108], u: [0x880], memory: {0x800: 85577adc043b837e}}
  run: c.sdi t#1, [u#1, -16]
  expect: {memory: {0x800: 0821494a305cd502}}
