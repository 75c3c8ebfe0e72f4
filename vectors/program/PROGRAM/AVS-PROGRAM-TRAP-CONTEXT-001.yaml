id: AVS-PROGRAM-TRAP-CONTEXT-001
summary: What a trap saves of the interrupted program
instruction: PROGRAM
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: EBARG0 describes the open bundle, and the next registers hold its address and target
  tags: [after-trap]
  cases:
  - name: a standard body in ring 0
    given: {a0: 0x46ddd6eb22d76c0c, flags: divide-by-zero overflow inexact}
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
  - name: a standard body in ring 11
    given: {a0: 0x549a18c447d23128, x2: 0x160000000b}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget EBARG0_ACR1, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
    expect:
    - {tpc: 0x220, s0: 0x407b, s1: 0x116, s2: 0x11a, s3: 0x160000001b}
    - {tpc: 0x220, s0: 123, s1: 0x116, s2: 0x11a, s3: 0x160000001b}
  - name: a floating body in ring 0
    given: {a0: 0x4a1b82d584294b86, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.FP FALL
      setc.tgt a0
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect:
    - {tpc: 0x21c, s0: 0x40f0, s1: 0x10c, s2: 0x4a1b82d584294b86, s3: 0x1600000010}
    - {tpc: 0x21c, s0: 0xf0, s1: 0x10c, s2: 0x4a1b82d584294b86, s3: 0x1600000010}
  - name: a floating body in ring 11
    given: {a0: 0x59a232fdb09d5fd5, x2: 0x160000000b}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.FP FALL
      setc.tgt a0
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget EBARG0_ACR1, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
    expect:
    - {tpc: 0x220, s0: 0x40fb, s1: 0x116, s2: 0x59a232fdb09d5fd5, s3: 0x160000001b}
    - {tpc: 0x220, s0: 0xfb, s1: 0x116, s2: 0x59a232fdb09d5fd5, s3: 0x160000001b}
  - name: a system body in ring 0
    given: {a0: 0x43a0a2788fc4c072, flags: divide-by-zero overflow inexact}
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
  - name: a system body in ring 11
    given: {a0: 0x40d84289520f8a7c, x2: 0x160000000b}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget EBARG0_ACR1, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x17b, s1: 0x116, s3: 0x160000001b}
  - name: a conditional body in ring 0
    given: {a0: 0x404c23423586e6c8, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART COND, 0x480
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect: {tpc: 0x21c, s0: 0x1070, s1: 0x10c, s2: 0xa0c, s3: 0x1600000010}
  - name: a conditional body in ring 11
    given: {a0: 0x43c020576b20219d, x2: 0x160000000b}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART COND, 0x480
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget EBARG0_ACR1, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
    expect: {tpc: 0x220, s0: 0x107b, s1: 0x116, s2: 0xa16, s3: 0x160000001b}
  - name: a header in ring 0
    given: {a0: 0x4d9f694404f40203, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      B.CATR
      B.CATR
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
    expect:
    - {tpc: 0x21c, s0: 0x4030, s1: 0x10c, s2: 0x110, s3: 0x1600000000}
    - {tpc: 0x21c, s0: 48, s1: 0x10c, s2: 0x110, s3: 0x1600000000}
  - name: a header in ring 11
    given: {a0: 0x45abacf1b045faf6, x2: 0x160000000b}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.STD FALL
      B.CATR
      B.CATR
      BSTART.SYS FALL
      ssrset zero, CORE_STATE
      hl.ssrget EBARG0_ACR1, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
      hl.ssrget ECSTATE_ACR1, ->s3
    expect:
    - {tpc: 0x220, s0: 0x403b, s1: 0x116, s2: 0x11a, s3: 0x160000000b}
    - {tpc: 0x220, s0: 59, s1: 0x116, s2: 0x11a, s3: 0x160000000b}
- rule: The queues and the return address are saved, and the loop registers are cleared
  tags: [after-trap]
  cases:
  - name: full queues
    given: {t: [0x49bd7924650934bd, 0x561a7b2efe0fa3ed, 0x55c57e34cf280319, 0x5496cd50f812be5c], u: [0x5edf72d854df8242, 0x4a1a331b513596e4, 0x503789ad2a0bb4bc, 0x559c4ff8758c7371]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      fence.i
      BSTART.SYS FALL
      hl.ssrget EBARG_TQ0_ACR0, ->s0
      hl.ssrget EBARG_TQ1_ACR0, ->s1
      hl.ssrget EBARG_TQ2_ACR0, ->s2
      hl.ssrget EBARG_TQ3_ACR0, ->s3
      hl.ssrget EBARG_UQ0_ACR0, ->s4
      hl.ssrget EBARG_UQ1_ACR0, ->s5
      hl.ssrget EBARG_UQ2_ACR0, ->s6
      hl.ssrget EBARG_UQ3_ACR0, ->s7
    expect:
    - {tpc: 0x234, s0: 0x49bd7924650934bd, s1: 0x561a7b2efe0fa3ed, s2: 0x55c57e34cf280319, s3: 0x5496cd50f812be5c, s4: 0x5edf72d854df8242, s5: 0x4a1a331b513596e4, s6: 0x503789ad2a0bb4bc, s7: 0x559c4ff8758c7371}
    - {tpc: 0x234, t: [], u: []}
  - name: the others
    given: {a0: 5, s1: -1, s2: -1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      ssrset a0, EBARG_LB_ACR0
      ssrset a0, EBARG_LC_ACR0
      setret 0x480, ->ra
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      hl.ssrget EBARG_LRA_ACR0, ->s0
      hl.ssrget EBARG_LB_ACR0, ->s1
      hl.ssrget EBARG_LC_ACR0, ->s2
    expect: {tpc: 0x216, ra: 0xa18, s0: 0xa18, s1: 0, s2: 0}
