id: PTO-AVS-ARCH-QUEUE-READINESS-RECOVERY-001
summary: "ACRE: returns"
instruction: ACRE
origin: avs fill, with the model's results
rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
tags: [after-trap]
given: {x3: 0x200, handled_traps: 1}
cases:
- name: to ring 0
  given: {a3: 0x396e47123aea78dc, flags: divide-by-zero overflow inexact}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    (add a2, a3, ->a2; c.movr a2, ->t)*4
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    c.movi 7, ->t
    c.movi 8, ->u
    c.movi 9, ->a1
    ssrset a0, CORE_STATE
    acre 0
  expect: {tpc: 0x124, a1: 9, a2: 0xe5b91c48eba9e370, t: [0xe5b91c48eba9e370, 0xac4ad536b0bf6a94, 0x72dc8e2475d4f1b8, 0x396e47123aea78dc]}
- name: to ring 1
  given: {a0: 1, a3: 0xf7dfca1788359338, x2: 0x900000001}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    (add a2, a3, ->a2; c.movr a2, ->t)*3
    add a2, a3, ->a2
    c.movr a2, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    c.movi 7, ->t
    c.movi 8, ->u
    c.movi 9, ->a1
    ssrset a0, CORE_STATE
    acre 0
  expect: {tpc: 0x12e, a1: 9, a2: 0xdf7f285e20d64ce0, t: [0xe79f5e4698a0b9a8, 0xefbf942f106b2670, 0xf7dfca1788359338], u: [0xdf7f285e20d64ce0], ring: 1, flags: invalid underflow}
- name: to ring 2
  given: {a0: 1, a3: 0x5f501de12d8d19b0, x2: 0x1600000002}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    (add a2, a3, ->a2; c.movr a2, ->t)*2
    (add a2, a3, ->a2; c.movr a2, ->u)*2
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    c.movi 7, ->t
    c.movi 8, ->u
    c.movi 9, ->a1
    ssrset a0, CORE_STATE
    acre 0
  expect: {tpc: 0x12e, a1: 9, a2: 0x7d407784b63466c0, t: [0xbea03bc25b1a3360, 0x5f501de12d8d19b0], u: [0x7d407784b63466c0, 0x1df059a388a74d10], ring: 2, flags: divide-by-zero overflow inexact}
