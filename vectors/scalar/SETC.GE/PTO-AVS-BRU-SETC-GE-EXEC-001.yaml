id: PTO-AVS-BRU-SETC-GE-EXEC-001
summary: "SETC.GE: relations"
instruction: SETC.GE
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: BSTART COND, 64; setc.ge a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: less
  given: {a0: 5, a1: 10}
  expect: {}
- name: equal
  given: {a0: 10, a1: 10}
- name: greater
  given: {a0: 12, a1: 10}
- name: zeros
- name: negative
  given: {a0: -16, a1: 10}
  expect: {}
- name: against a negative
  given: {a0: 6, a1: -8}
- name: both negative
  given: {a0: -9, a1: -8}
  expect: {}
