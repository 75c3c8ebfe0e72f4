id: PTO-AVS-BRU-HL-SETC-ORI-EXEC-001
summary: HL.SETC.ORI with operands in each order
instruction: HL.SETC.ORI
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The bundle goes to its target only if either operand has a set bit
cases:
- name: less
  given: {a0: 5}
  run: BSTART COND, 64; hl.setc.ori a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: equal
  given: {a0: 10}
  run: BSTART COND, 64; hl.setc.ori a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: greater
  given: {a0: 12}
  run: BSTART COND, 64; hl.setc.ori a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: zeros
  run: BSTART COND, 64; hl.setc.ori a0, 0; BSTOP
  expect: {}
- name: negative
  given: {a0: -16}
  run: BSTART COND, 64; hl.setc.ori a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: against a negative
  given: {a0: 6}
  run: BSTART COND, 64; hl.setc.ori a0, -8; BSTOP
  expect: {tpc: 0x180}
- name: both negative
  given: {a0: -9}
  run: BSTART COND, 64; hl.setc.ori a0, -8; BSTOP
  expect: {tpc: 0x180}
