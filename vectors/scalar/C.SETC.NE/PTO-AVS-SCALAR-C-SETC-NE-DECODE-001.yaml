id: PTO-AVS-SCALAR-C-SETC-NE-DECODE-001
summary: The fixed bits and the fields of C.SETC.NE
instruction: C.SETC.NE
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {a2: 0xbc13b3727db2cfa5, u: [0xbc13b3727db2cfa5]}
  run: BSTART COND, 64; c.setc.ne u#1, a2; BSTOP
  expect:
  - {}
  - {fault: IllegalInstruction, retired: 1, u: []}
  - {tpc: 0x180, u: [0]}
- name: pattern 2
  given: {a3: 0x677dad9f204ad01c, s7: 0x677dad9f204ad01d}
  run: BSTART COND, 64; c.setc.ne a3, s7; BSTOP
  expect: {tpc: 0x180}
- name: pattern 3
  given: {ra: 0xdeee60e8ffc42c15, t: [0xdeee60e8ffc42c15]}
  run: BSTART COND, 64; c.setc.ne ra, t#1; BSTOP
  expect:
  - {}
  - {fault: IllegalInstruction, retired: 1, t: []}
  - {tpc: 0x180, t: [0]}
- name: pattern 4
  given: {a1: 0x6525f06e48a05d2e, a3: 0x6525f06e48a05d2e}
  run: BSTART COND, 64; c.setc.ne a1, a3; BSTOP
  expect: {}
- name: pattern 5
  given: {s0: 0x245a287167740dbc, s5: 0x245a287167740dbc}
  run: BSTART COND, 64; c.setc.ne s5, s0; BSTOP
  expect: {}
