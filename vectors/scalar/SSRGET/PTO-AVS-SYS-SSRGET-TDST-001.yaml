id: PTO-AVS-SYS-SSRGET-TDST-001
summary: "SSRGET: t results"
instruction: SSRGET
origin: avs fill, with the model's results
rule: The result becomes t#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {x3: 0x4461706467d617e4}
  run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x4461706467d617e4, t: [0x4461706467d617e4]}
- name: onto 1 entries
  given: {tpc: 0xf8, x3: 0x5f492e94e8a3f63a}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPC_ACR0; addi zero, 58, ->t; addi zero, 61, ->u; ssrget EBARG_TPC_ACR0, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x5f492e94e8a3f63a, t: [0x5f492e94e8a3f63a, 58], u: [61]}
- name: onto 2 entries
  given: {tpc: 0xf0, x3: 0x44fa289491dd993f}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ECSTATE_ACR0
    addi zero, 91, ->t
    addi zero, 59, ->t
    addi zero, 55, ->u
    addi zero, 43, ->u
    ssrget ECSTATE_ACR0, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x44fa289491dd993f, t: [0x44fa289491dd993f, 59, 91], u: [43, 55]}
- name: onto 3 entries
  given: {tpc: 0xe8, x3: 0x778f0442d8df5379}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, TIMER_TIMECMP_ACR0
    addi zero, 55, ->t
    addi zero, 57, ->t
    addi zero, 69, ->t
    addi zero, 32, ->u
    addi zero, 33, ->u
    addi zero, 85, ->u
    ssrget TIMER_TIMECMP_ACR0, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x778f0442d8df5379, t: [0x778f0442d8df5379, 69, 57, 55], u: [85, 33, 32]}
- name: onto 4 entries
  given: {tpc: 0xe0, x3: 0x46e955458ed00b23}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_BPC_TGT_ACR0
    addi zero, 11, ->t
    addi zero, 14, ->t
    addi zero, 80, ->t
    addi zero, 12, ->t
    addi zero, 27, ->u
    addi zero, 38, ->u
    addi zero, 32, ->u
    addi zero, 70, ->u
    ssrget EBARG_BPC_TGT_ACR0, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0x46e955458ed00b23, t: [0x46e955458ed00b23, 12, 80, 14], u: [70, 32, 38, 27]}
