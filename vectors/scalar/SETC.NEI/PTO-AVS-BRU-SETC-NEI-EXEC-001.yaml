id: PTO-AVS-BRU-SETC-NEI-EXEC-001
summary: "SETC.NEI: relations"
instruction: SETC.NEI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: BSTART COND, 64; setc.nei a0, 10; BSTOP
expect: {tpc: 0x180}
cases:
- name: less
  given: {a0: 5}
- name: equal
  given: {a0: 10}
  expect: {}
- name: greater
  given: {a0: 12}
- name: zeros
  run: BSTART COND, 64; setc.nei a0, 0; BSTOP
  expect: {}
- name: negative
  given: {a0: -16}
- name: against a negative
  given: {a0: 6}
  run: BSTART COND, 64; setc.nei a0, -8; BSTOP
- name: both negative
  given: {a0: -9}
  run: BSTART COND, 64; setc.nei a0, -8; BSTOP
