id: PTO-AVS-BLOCK-TESTTRAPCONTEXTROUTEANDRECOVER-FAULT-001
summary: "PROGRAM: trap contexts, edited contexts"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: A trap saves the open bundle, the queues and the return address, and clears LB and LC
  tags: [after-trap]
  given: {flags: divide-by-zero overflow inexact}
  cases:
  - name: a standard body in ring 0
    given: {a0: 0x6b5cc0d8cb9b7a3f}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect:
    - {tpc: 0x21c, s0: 0x4070, s1: 0x10c, s2: 0x110, s3: 0x1600000010}
    - {tpc: 0x21c, s0: 112, s1: 0x10c, s2: 0x110, s3: 0x1600000010}
  - name: a system body in ring 0
    given: {a0: 0x75516db74feb4e61}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x170, s1: 0x10c, s3: 0x1600000010}
  - name: a header in ring 0
    given: {a0: 0x7237fd650373d433}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL; B.CATR; B.CATR
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect:
    - {tpc: 0x21c, s0: 0x4030, s1: 0x10c, s2: 0x110, s3: 0x1600000000}
    - {tpc: 0x21c, s0: 48, s1: 0x10c, s2: 0x110, s3: 0x1600000000}
- rule: ACRE takes the context from the bank, where the handler may change it
  tags: [after-trap]
  cases:
  - name: where to resume
    given: {a0: 0x53f16f7d7541d036}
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
    expect: {tpc: 0x53f16f7d7541d036, t: [1, 2], u: [3], core_state: 16}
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
