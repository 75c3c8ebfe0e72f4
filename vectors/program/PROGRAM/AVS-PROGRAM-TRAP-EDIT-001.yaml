id: AVS-PROGRAM-TRAP-EDIT-001
summary: A handler changes the context that it returns to
instruction: PROGRAM
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {x3: 0x200, t: [1, 2], u: [3], handled_traps: 1}
rule: ACRE takes the context from the bank, where the handler may change it
tags: [after-trap]
cases:
- name: EBARG_TPC
  given: {a0: 0x426ed4505650fe0a}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_TPC_ACR0
    acre 0
  expect: {tpc: 0x426ed4505650fe0a, core_state: 16}
- name: EBARG_BPC_CUR
  given: {a0: 0xa36}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_BPC_CUR_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
  expect: {tpc: 0x11c, s0: 0xa36, s1: 0x110, s2: 0x80, core_state: 16}
- name: EBARG_BPC_TGT
  given: {a0: 0x5235447b4ee351ad}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_BPC_TGT_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
  expect: {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, s2: 0x80, core_state: 16}
- name: ECSTATE
  given: {a0: 0x900000000}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, ECSTATE_ACR0
    acre 0
  expect: {tpc: 0x110, core_state: 0x900000000}
- name: EBARG_TQ1
  given: {a0: 0x4bbe103d5f96c264}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_TQ1_ACR0
    acre 0
  expect: {tpc: 0x110, t: [1, 0x4bbe103d5f96c264], core_state: 16}
- name: EBARG_UQ0
  given: {a0: 0x5f17f0653612c59b}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_UQ0_ACR0
    acre 0
  expect: {tpc: 0x110, u: [0x5f17f0653612c59b], core_state: 16}
- name: EBARG0
  given: {a0: 0x50f0}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG0_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
    BSTOP
  expect: {tpc: 0x110, s0: 0x10c, s1: 0x110, s2: 0xa1, core_state: 16}
