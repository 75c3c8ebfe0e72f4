id: PTO-AVS-BRU-SETC-ANDI-EXEC-001
summary: SETC.ANDI with operands in each order
instruction: SETC.ANDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The bundle goes to its target only if the operands share a set bit
cases:
- name: less
  given: {a0: 5}
  run: BSTART COND, 64; setc.andi a0, 10; BSTOP
  expect: {}
- name: equal
  given: {a0: 10}
  run: BSTART COND, 64; setc.andi a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: greater
  given: {a0: 12}
  run: BSTART COND, 64; setc.andi a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: zeros
  run: BSTART COND, 64; setc.andi a0, 0; BSTOP
  expect: {}
- name: negative
  given: {a0: -16}
  run: BSTART COND, 64; setc.andi a0, 10; BSTOP
  expect: {}
- name: against a negative
  given: {a0: 6}
  run: BSTART COND, 64; setc.andi a0, -8; BSTOP
  expect: {}
- name: both negative
  given: {a0: -9}
  run: BSTART COND, 64; setc.andi a0, -8; BSTOP
  expect: {tpc: 0x180}
