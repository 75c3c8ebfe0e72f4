id: PTO-AVS-BRU-SETC-EQ-EXEC-001
summary: "SETC.EQ: relations"
instruction: SETC.EQ
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: BSTART COND, 64; setc.eq a0, a1; BSTOP
expect: {}
cases:
- name: less
  given: {a0: 5, a1: 10}
- name: equal
  given: {a0: 10, a1: 10}
  expect: {tpc: 0x180}
- name: greater
  given: {a0: 12, a1: 10}
- name: zeros
  expect: {tpc: 0x180}
- name: negative
  given: {a0: -16, a1: 10}
- name: against a negative
  given: {a0: 6, a1: -8}
- name: both negative
  given: {a0: -9, a1: -8}
