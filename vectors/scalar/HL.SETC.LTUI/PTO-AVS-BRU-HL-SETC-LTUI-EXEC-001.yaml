id: PTO-AVS-BRU-HL-SETC-LTUI-EXEC-001
summary: "HL.SETC.LTUI: relations"
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: BSTART COND, 64; hl.setc.ltui a0, 10; BSTOP
expect: {}
cases:
- name: less
  given: {a0: 5}
  expect: {tpc: 0x180}
- name: equal
  given: {a0: 10}
- name: greater
  given: {a0: 12}
- name: zeros
  run: BSTART COND, 64; hl.setc.ltui a0, 0; BSTOP
- name: negative
  given: {a0: -16}
