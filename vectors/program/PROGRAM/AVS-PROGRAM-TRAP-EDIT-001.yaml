id: AVS-PROGRAM-TRAP-EDIT-001
summary: "PROGRAM: edited contexts"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: ACRE takes the context from the bank, where the handler may change it
tags: [after-trap]
given: {x3: 0x200, handled_traps: 1}
cases:
- name: where to resume
  given: {a0: 0x6ea1435ae423a612}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_TPC_ACR0
    acre 0
  expect: {tpc: 0x6ea1435ae423a612, t: [1, 2], u: [3], core_state: 16}
- name: the bundle's address
  given: {a0: 0xb28}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_BPC_CUR_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
  expect:
  - {tpc: 0x122, s0: 0xb28, s1: 0x110, s2: 0x80, t: [1, 2], u: [3], core_state: 16}
  - {tpc: 0x122, s0: 0xb28, s1: 0x110, t: [1, 2], u: [3], core_state: 16}
- name: the bundle's target
  given: {a0: 0x67d139eadf13ab39}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_BPC_TGT_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
  expect:
  - {tpc: 0x122, s0: 0x10c, s1: 0x67d139eadf13ab39, s2: 0x80, t: [1, 2], u: [3], core_state: 16}
  - {tpc: 0x122, s0: 0x10c, s1: 0x67d139eadf13ab39, t: [1, 2], u: [3], core_state: 16}
- name: the numeric flags
  given: {a0: 0x900000000}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, ECSTATE_ACR0
    acre 0
  expect: {tpc: 0x116, t: [1, 2], u: [3], flags: invalid underflow}
- name: an entry of T
  given: {a0: 0x7a911c2f1d7c0a7c}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_TQ1_ACR0
    acre 0
  expect: {tpc: 0x116, t: [1, 0x7a911c2f1d7c0a7c], u: [3], core_state: 16}
- name: an entry of U
  given: {a0: 0x7a900686b0ae26ab}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG_UQ0_ACR0
    acre 0
  expect: {tpc: 0x116, t: [1, 2], u: [0x7a900686b0ae26ab], core_state: 16}
- name: a floating body, conditional and taken
  given: {a0: 0x50f0}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG0_ACR0
    acre 0
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
    BSTOP
  expect: {tpc: 0x110, s0: 0x10c, s1: 0x110, s2: 0xa1, t: [1, 2], u: [3], core_state: 16}
- name: a standard header, conditional and not taken
  given: {a0: 0x1030}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    BSTART.STD FALL
    c.movi 2, ->t
    c.movi 1, ->t
    c.movi 3, ->u
    addi u#4, 0, ->zero
    BSTART.SYS FALL
    ssrset a0, EBARG0_ACR0
    acre 0
    B.CATR aq
    lsrget 0, ->s0
    lsrget 1, ->s1
    lsrget 2, ->s2
  expect: {tpc: 0x126, s0: 0x10c, s1: 0x110, s2: 0x220, t: [1, 2], u: [3], core_state: 16}
- name: a bundle that it closes
  breaks: bundle-open
  given: {a0: 16}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, EBARG0_ACR0; acre 0; BSTOP
  expect: {fault: BundleControl, address: 0x110, tpc: 0x200, core_state: 16}
- name: the return address, whatever ra holds
  tags: [version-specific]
  given: {a0: 0xa74}
  run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, EBARG_LRA_ACR0; acre 0; BSTART.STD RET; BSTOP
  expect: {tpc: 0xa74}
