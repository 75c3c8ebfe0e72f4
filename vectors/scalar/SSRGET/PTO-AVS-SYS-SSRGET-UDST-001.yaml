id: PTO-AVS-SYS-SSRGET-UDST-001
summary: "SSRGET: u results"
instruction: SSRGET
origin: avs fill, with the model's results
rule: The result becomes u#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {x3: 0x4b6949626b353a6d}
  run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; ssrget EVBASE_ACR0, ->u; addi u#1, 0, ->s0
  expect: {s0: 0x4b6949626b353a6d, u: [0x4b6949626b353a6d]}
- name: onto 1 entries
  given: {tpc: 0xf8, x3: 0x44e2f51299b73583}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LB_ACR0; addi zero, 10, ->t; addi zero, 20, ->u; ssrget EBARG_LB_ACR0, ->u; addi u#1, 0, ->s0
  expect: {s0: 0x44e2f51299b73583, t: [10], u: [0x44e2f51299b73583, 20]}
- name: onto 2 entries
  given: {tpc: 0xf0, x3: 0x54f18da4d683f02c}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_LC_ACR0
    addi zero, 37, ->t
    addi zero, 68, ->t
    addi zero, 49, ->u
    addi zero, 41, ->u
    ssrget EBARG_LC_ACR0, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x54f18da4d683f02c, t: [68, 37], u: [0x54f18da4d683f02c, 41, 49]}
- name: onto 3 entries
  given: {tpc: 0xe8, x3: 0x6a8de6f2108e8f76}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG0_ACR0
    addi zero, 54, ->t
    addi zero, 32, ->t
    addi zero, 23, ->t
    addi zero, 2, ->u
    addi zero, 4, ->u
    addi zero, 46, ->u
    ssrget EBARG0_ACR0, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x6a8de6f2108e8f76, t: [23, 32, 54], u: [0x6a8de6f2108e8f76, 46, 4, 2]}
- name: onto 4 entries
  given: {tpc: 0xe0, x3: 0x4be71ff7af24f9ba}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ2_ACR0
    addi zero, 34, ->t
    addi zero, 72, ->t
    addi zero, 60, ->t
    addi zero, 85, ->t
    addi zero, 60, ->u
    addi zero, 65, ->u
    addi zero, 31, ->u
    addi zero, 92, ->u
    ssrget EBARG_TQ2_ACR0, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x4be71ff7af24f9ba, t: [85, 60, 72, 34], u: [0x4be71ff7af24f9ba, 92, 31, 65]}
