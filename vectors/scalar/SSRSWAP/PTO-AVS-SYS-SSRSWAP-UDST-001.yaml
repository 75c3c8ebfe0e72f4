id: PTO-AVS-SYS-SSRSWAP-UDST-001
summary: "SSRSWAP: u results"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: The result becomes u#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  given: {a0: 0x41cf53584e808bb2, x3: 0x63b94785bdcabbcc}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR0; ssrswap a0, EBARG_BPC_CUR_ACR0, ->u; addi u#1, 0, ->s0; hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
  expect: {s0: 0x63b94785bdcabbcc, x3: 0x41cf53584e808bb2, u: [0x63b94785bdcabbcc]}
- name: onto 1 entries
  given: {tpc: 0xf8, a0: 0x6ddb40f96f021f21, x3: 0x77fbf530ff4d003c}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_EXTCTX_META_ACR0
    addi zero, 60, ->t
    addi zero, 84, ->u
    ssrswap a0, EBARG_EXTCTX_META_ACR0, ->u
    addi u#1, 0, ->s0
    hl.ssrget EBARG_EXTCTX_META_ACR0, ->x3
  expect: {s0: 0x77fbf530ff4d003c, x3: 0x6ddb40f96f021f21, t: [60], u: [0x77fbf530ff4d003c, 84]}
- name: onto 2 entries
  given: {tpc: 0xf0, a0: 0x7c12bd7db35a12aa, x3: 0x5a941d243cacc4d7}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_TQ0_ACR0
    addi zero, 82, ->t
    addi zero, 52, ->t
    addi zero, 94, ->u
    addi zero, 32, ->u
    ssrswap a0, EBARG_TQ0_ACR0, ->u
    addi u#1, 0, ->s0
    hl.ssrget EBARG_TQ0_ACR0, ->x3
  expect: {s0: 0x5a941d243cacc4d7, x3: 0x7c12bd7db35a12aa, t: [52, 82], u: [0x5a941d243cacc4d7, 32, 94]}
- name: onto 3 entries
  given: {tpc: 0xe8, a0: 0x7f53e653f62cd609, x3: 0x62401677b0fef868}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ETEMP0_ACR0
    addi zero, 94, ->t
    addi zero, 56, ->t
    addi zero, 11, ->t
    addi zero, 41, ->u
    addi zero, 49, ->u
    addi zero, 13, ->u
    ssrswap a0, ETEMP0_ACR0, ->u
    addi u#1, 0, ->s0
    hl.ssrget ETEMP0_ACR0, ->x3
  expect: {s0: 0x62401677b0fef868, x3: 0x7f53e653f62cd609, t: [11, 56, 94], u: [0x62401677b0fef868, 13, 49, 41]}
- name: onto 4 entries
  given: {tpc: 0xe0, a0: 0x755b92b435fc51c7, x3: 0x4910508c0ec8cf13}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, ETEMP0_ACR0
    addi zero, 56, ->t
    addi zero, 65, ->t
    addi zero, 34, ->t
    addi zero, 38, ->t
    addi zero, 16, ->u
    addi zero, 54, ->u
    addi zero, 92, ->u
    addi zero, 13, ->u
    ssrswap a0, ETEMP0_ACR0, ->u
    addi u#1, 0, ->s0
    hl.ssrget ETEMP0_ACR0, ->x3
  expect: {s0: 0x4910508c0ec8cf13, x3: 0x755b92b435fc51c7, t: [38, 34, 65, 56], u: [0x4910508c0ec8cf13, 13, 92, 54]}
