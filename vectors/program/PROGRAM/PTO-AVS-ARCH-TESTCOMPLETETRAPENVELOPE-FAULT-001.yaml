id: PTO-AVS-ARCH-TESTCOMPLETETRAPENVELOPE-FAULT-001
summary: "PROGRAM: trap causes"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A trap records its number and cause, its address, the earlier CORE_STATE, and where to resume
tags: [after-trap]
given: {x3: 0x200, handled_traps: 1}
cases:
- name: an illegal instruction in ring 0
  given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    hl.ssrget TRAPNO_ACR0, ->s0
    hl.ssrget TRAPARG0_ACR0, ->s1
    hl.ssrget ECSTATE_ACR0, ->s2
    hl.ssrget EBARG_TPC_ACR0, ->s3
  expect: {tpc: 0x21c, s0: 0x4000000000000004, s1: 0x10c, s2: 0x1600000000, s3: 0x10c}
- name: a misplaced instruction in ring 2
  given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    fence.i
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget TRAPNO_ACR1, ->s0
    hl.ssrget TRAPARG0_ACR1, ->s1
    hl.ssrget ECSTATE_ACR1, ->s2
    hl.ssrget EBARG_TPC_ACR1, ->s3
  expect: {tpc: 0x220, s0: 0x4000000000000005, s1: 0x116, s2: 0x1600000002, s3: 0x116}
- name: a misaligned store in ring 2
  given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000002}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    sdi a2, [a0, 0]
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget TRAPNO_ACR1, ->s0
    hl.ssrget TRAPARG0_ACR1, ->s1
    hl.ssrget ECSTATE_ACR1, ->s2
    hl.ssrget EBARG_TPC_ACR1, ->s3
  expect: {tpc: 0x220, s0: 0x4000000000000022, s1: 0x401, s2: 0x1600000002, s3: 0x116}
- name: an odd target in ring 1
  given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    jr a0, 0
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget TRAPNO_ACR1, ->s0
    hl.ssrget TRAPARG0_ACR1, ->s1
    hl.ssrget ECSTATE_ACR1, ->s2
    hl.ssrget EBARG_TPC_ACR1, ->s3
  expect: {tpc: 0x220, s0: 0x4000000000000020, s1: 0x401, s2: 0x1600000001, s3: 0x116}
- name: a breakpoint in ring 1
  given: {a0: 0x401, a2: 0x10000000000, x2: 0x1600000001}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    BSTART.SYS FALL
    ebreak 13
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget TRAPNO_ACR1, ->s0
    hl.ssrget TRAPARG0_ACR1, ->s1
    hl.ssrget ECSTATE_ACR1, ->s2
    hl.ssrget EBARG_TPC_ACR1, ->s3
  expect: {tpc: 0x220, s0: 0x400000000d000032, s1: 0x11a, s2: 0x1600000011, s3: 0x11a}
- name: a failed return in ring 0
  given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.SYS FALL
    acre 0
    BSTART.SYS FALL
    hl.ssrget TRAPNO_ACR0, ->s0
    hl.ssrget TRAPARG0_ACR0, ->s1
    hl.ssrget ECSTATE_ACR0, ->s2
    hl.ssrget EBARG_TPC_ACR0, ->s3
  expect: {tpc: 0x21c, s0: 0x4000000000000000, s1: 0x110, s2: 0x1600000010, s3: 0x110}
- name: a trap after a commit in ring 0
  given: {a0: 0x401, a2: 0x10000000000, flags: divide-by-zero overflow inexact}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART DIRECT, 0x480
    B.CATR trap
    BSTOP
    BSTART.SYS FALL
    hl.ssrget TRAPNO_ACR0, ->s0
    hl.ssrget TRAPARG0_ACR0, ->s1
    hl.ssrget ECSTATE_ACR0, ->s2
    hl.ssrget EBARG_TPC_ACR0, ->s3
  expect: {tpc: 0x21c, s0: 0x4000000000000005, s1: 0xa0c, s2: 0x1600000000, s3: 0xa0c}
- name: request 2
  given: {x2: 0x1600000002}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    BSTART.SYS FALL
    fence.i
    fence.i
    acrc 2
    BSTART.SYS FALL
    hl.ssrget TRAPNO_ACR0, ->s0
    hl.ssrget TRAPARG0_ACR0, ->s1
    hl.ssrget ECSTATE_ACR0, ->s2
    hl.ssrget EBARG_TPC_ACR0, ->s3
  expect: {tpc: 0x21c, s0: 0x4000000002000006, s1: 0x122, s2: 0x1600000012, s3: 0x126, flags: divide-by-zero overflow inexact}
