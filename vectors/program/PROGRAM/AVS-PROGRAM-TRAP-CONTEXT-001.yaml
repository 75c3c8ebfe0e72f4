id: AVS-PROGRAM-TRAP-CONTEXT-001
summary: "PROGRAM: trap contexts"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A trap saves the open bundle, the queues and the return address, and clears LB and LC
tags: [after-trap]
given: {x3: 0x200, handled_traps: 1}
cases:
- name: a standard body in ring 0
  given: {a0: 0x64851d364ba264d5, flags: divide-by-zero overflow inexact}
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
  given: {a0: 0x7767fb1e32c2c5bf, x2: 0x160000000b}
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
  given: {a0: 0x5c7d4f33b3ae3b1e, flags: divide-by-zero overflow inexact}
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
  - {tpc: 0x21c, s0: 0x40f0, s1: 0x10c, s2: 0x5c7d4f33b3ae3b1e, s3: 0x1600000010}
  - {tpc: 0x21c, s0: 0xf0, s1: 0x10c, s2: 0x5c7d4f33b3ae3b1e, s3: 0x1600000010}
- name: a floating body in ring 11
  given: {a0: 0x4b470a50873ce133, x2: 0x160000000b}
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
  - {tpc: 0x220, s0: 0x40fb, s1: 0x116, s2: 0x4b470a50873ce133, s3: 0x160000001b}
  - {tpc: 0x220, s0: 0xfb, s1: 0x116, s2: 0x4b470a50873ce133, s3: 0x160000001b}
- name: a system body in ring 0
  given: {a0: 0x578eed2b93464186, flags: divide-by-zero overflow inexact}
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
  given: {a0: 0x40710beed4aa62f2, x2: 0x160000000b}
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
  given: {a0: 0x7c8c0ceb8ec8a152, flags: divide-by-zero overflow inexact}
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
  given: {a0: 0x7d400e6a57581af7, x2: 0x160000000b}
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
  given: {a0: 0x51685f97b7fb3c38, flags: divide-by-zero overflow inexact}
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
- name: a header in ring 11
  given: {a0: 0x4810130f61f4b686, x2: 0x160000000b}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    BSTART.STD FALL; B.CATR; B.CATR
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget EBARG0_ACR1, ->s0
    hl.ssrget EBARG_BPC_CUR_ACR1, ->s1
    hl.ssrget EBARG_BPC_TGT_ACR1, ->s2
    hl.ssrget ECSTATE_ACR1, ->s3
  expect:
  - {tpc: 0x220, s0: 0x403b, s1: 0x116, s2: 0x11a, s3: 0x160000000b}
  - {tpc: 0x220, s0: 59, s1: 0x116, s2: 0x11a, s3: 0x160000000b}
- name: full queues in ring 0
  given: {a1: 0x5087daba8c0eaaa3}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    BSTOP
    (add a0, a1, ->a0; c.movr a0, ->t)*4
    (add a0, a1, ->a0; c.movr a0, ->u)*4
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
  expect: {tpc: 0x234, a0: 0x843ed5d460755518, s0: 0x421f6aea303aaa8c, s1: 0xf197902fa42bffe9, s2: 0xa10fb575181d5546, s3: 0x5087daba8c0eaaa3, s4: 0x843ed5d460755518, s5: 0x33b6fb19d466aa75, s6: 0xe32f205f4857ffd2, s7: 0x92a745a4bc49552f, t: [0x421f6aea303aaa8c, 0xf197902fa42bffe9, 0xa10fb575181d5546, 0x5087daba8c0eaaa3], u: [0x843ed5d460755518, 0x33b6fb19d466aa75, 0xe32f205f4857ffd2, 0x92a745a4bc49552f]}
- name: full queues in ring 1
  given: {a1: 0x35fcc66329bb1ee8, x2: 1}
  run: |
    BSTART.SYS FALL
    ssrset x3, EVBASE_ACR0
    hl.ssrset x3, EVBASE_ACR1
    ssrset x2, CORE_STATE
    BSTOP
    (add a0, a1, ->a0; c.movr a0, ->t)*4
    (add a0, a1, ->a0; c.movr a0, ->u)*4
    fence.i
    BSTART.SYS FALL
    ssrset zero, CORE_STATE
    hl.ssrget EBARG_TQ0_ACR1, ->s0
    hl.ssrget EBARG_TQ1_ACR1, ->s1
    hl.ssrget EBARG_TQ2_ACR1, ->s2
    hl.ssrget EBARG_TQ3_ACR1, ->s3
    hl.ssrget EBARG_UQ0_ACR1, ->s4
    hl.ssrget EBARG_UQ1_ACR1, ->s5
    hl.ssrget EBARG_UQ2_ACR1, ->s6
    hl.ssrget EBARG_UQ3_ACR1, ->s7
  expect: {tpc: 0x238, a0: 0xafe633194dd8f740, s0: 0xd7f3198ca6ec7ba0, s1: 0xa1f653297d315cb8, s2: 0x6bf98cc653763dd0, s3: 0x35fcc66329bb1ee8, s4: 0xafe633194dd8f740, s5: 0x79e96cb6241dd858, s6: 0x43eca652fa62b970, s7: 0xdefdfefd0a79a88, t: [0xd7f3198ca6ec7ba0, 0xa1f653297d315cb8, 0x6bf98cc653763dd0, 0x35fcc66329bb1ee8], u: [0xafe633194dd8f740, 0x79e96cb6241dd858, 0x43eca652fa62b970, 0xdefdfefd0a79a88]}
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
