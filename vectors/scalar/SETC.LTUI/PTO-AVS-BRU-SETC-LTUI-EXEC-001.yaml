id: PTO-AVS-BRU-SETC-LTUI-EXEC-001
summary: SETC.LTUI with operands in each order
instruction: SETC.LTUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The bundle goes to its target only if the left operand is less, as an unsigned number
cases:
- name: less
  given: {a0: 5}
  run: BSTART COND, 64; setc.ltui a0, 10; BSTOP
  expect: {tpc: 0x180}
- name: equal
  given: {a0: 10}
  run: BSTART COND, 64; setc.ltui a0, 10; BSTOP
  expect: {}
- name: greater
  given: {a0: 12}
  run: BSTART COND, 64; setc.ltui a0, 10; BSTOP
  expect: {}
- name: zeros
  run: BSTART COND, 64; setc.ltui a0, 0; BSTOP
  expect: {}
- name: negative
  given: {a0: -16}
  run: BSTART COND, 64; setc.ltui a0, 10; BSTOP
  expect: {}
