id: PTO-AVS-SCALAR-C-SETC-EQ-DECODE-001
summary: The fixed bits and the fields of C.SETC.EQ
instruction: C.SETC.EQ
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {a2: 0x8c6bc90eaf86e51a, a5: 0x8c6bc90eaf86e51a}
  run: BSTART COND, 64; c.setc.eq a2, a5; BSTOP
  expect: {tpc: 0x180}
- name: pattern 2
  given: {a0: 0x26fb22539897844b, u: [0x26fb22539897844b]}
  run: BSTART COND, 64; c.setc.eq a0, u#1; BSTOP
  expect:
  - {tpc: 0x180}
  - {fault: IllegalInstruction, retired: 1, u: []}
  - {u: [0]}
- name: pattern 3
  given: {a0: 0x1cfe7f848f69df2c, s8: 0x1cfe7f848f69df2c}
  run: BSTART COND, 64; c.setc.eq s8, a0; BSTOP
  expect: {tpc: 0x180}
- name: pattern 4
  given: {a7: 0x1d66c7e93e4ef6e3, s6: 0x1d66c7e93e4ef6e3}
  run: BSTART COND, 64; c.setc.eq a7, s6; BSTOP
  expect: {tpc: 0x180}
- name: pattern 5
  given: {a6: 0x5b2028341520760, u: [0x5b2028341520760]}
  run: BSTART COND, 64; c.setc.eq u#1, a6; BSTOP
  expect:
  - {tpc: 0x180}
  - {fault: IllegalInstruction, retired: 1, u: []}
  - {u: [0]}
