id: PTO-AVS-BRU-HL-SETC-GEI-EXEC-001
summary: "HL.SETC.GEI: relations"
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: BSTART COND, 64; hl.setc.gei a0, 10; BSTOP
expect: {tpc: 0x180}
cases:
- name: less
  given: {a0: 5}
  expect: {}
- name: equal
  given: {a0: 10}
- name: greater
  given: {a0: 12}
- name: zeros
  run: BSTART COND, 64; hl.setc.gei a0, 0; BSTOP
- name: negative
  given: {a0: -16}
  expect: {}
- name: against a negative
  given: {a0: 6}
  run: BSTART COND, 64; hl.setc.gei a0, -8; BSTOP
- name: both negative
  given: {a0: -9}
  run: BSTART COND, 64; hl.setc.gei a0, -8; BSTOP
  expect: {}
