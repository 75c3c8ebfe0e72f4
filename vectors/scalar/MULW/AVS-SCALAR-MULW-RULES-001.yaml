id: AVS-SCALAR-MULW-RULES-001
summary: "MULW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: MULW
origin: avs fill, with the model's results
run: mulw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcbd3c46c807bb90c, a1: 0xa842caf1028876bd, a2: -91}
  expect: {a2: 0x490325dc}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc1abc8f21304a12d, GLOBAL_PTR: 0x648c7e6895ab8e96}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3d5aaeb91e894f58, ETEMP_ACR0: 0xce1cd45bf2ea0c27, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf91b10731bc6a395, a0: 0x55b9bef920d6b767, a1: 0x5f72577426b27cde, a2: 0xe72aced4ccc084bc, a3: 0x11470a276c63ee5a, a4: 0x141be63beb9c3e18, a5: 0xe16b5228c76048c9, a7: 0x62f9ce419ade9293, ra: 0x631a6000dbc2312e, s0: 0x9cfc4de348fe486c, s1: 0xc83bf1451fd2fc76, s2: 0x929814e7e41f97a, s3: 0xddfe7d90e040a835, s4: 0x30c7013f4de59646}
    run: mulw sp, a7, ->s6; mulw a0, ra, ->s7; mulw a1, s0, ->s8; mulw a2, s1, ->x0; mulw a3, s2, ->x1; mulw a4, s3, ->x2; mulw a5, s4, ->x3
    expect: {s6: 0xffffffffb990e88f, s7: 0x18bdab82, s8: 0xffffffffdaaf1da8, x0: 0xffffffff899e3ea8, x1: 0xffffffffab4f20e4, x2: 0xffffffffd6189af8, x3: 0x7fc6acf6}
  - name: turns 7 to 13
    given: {a6: 0xc9cf44e959e7bb0d, a7: 0xc9be911815ba6e8e, ra: 0x8d081bf17dec396, s0: 0x1b8e2c0508b16071, s1: 0x35b4da1c8144da9b, s2: 0x34b6c1eeebcf3d39, s3: 0xda8329ef542095f3, s5: 0x38aeec8ace82ea15, s6: 0x2e4ea5699e5275cd, s7: 0x1241059c2b43a0af, s8: 0x8ef766a5df6b5717, x0: 0xe154a1d6c36c5820, x1: 0x67dd58db68835c15, x2: 0xcc740fbf12868e56}
    run: mulw a6, s5, ->sp; mulw a7, s6, ->a0; mulw ra, s7, ->a1; mulw s0, s8, ->a2; mulw s1, x0, ->a3; mulw s2, x1, ->a4; mulw s3, x2, ->a5
    expect: {sp: 0xffffffffa3963a11, a0: 0xffffffffa84d6db6, a1: 0xffffffffedc7738a, a2: 0xffffffffcdf11127, a3: 0x1e249b60, a4: 0x4e2b81ad, a5: 0xffffffffe95129a2}
  - name: turns 14 to 20
    given: {sp: 0x540aa26b8e0c528b, a0: 0xe8b2aa530ad95dee, a1: 0xbc29b38f977c9d02, a2: 0x771a5b3aaf5d7d7a, a3: 0x2d113bb4f244e4e8, a4: 0x86a5161bee738307, s4: 0x866101426af36f28, s5: 0xa289a702fd49bb2d, s6: 0x880aa0fe2afc335, s7: 0xfd21efe62aebbf81, s8: 0x5dda3691179a5432, x0: 0x9e5f7f136e10421a, x1: 0xd3ba0cb86a211154, x3: 0x20f5cabb79f422c4}
    run: mulw s4, x3, ->a6; mulw s5, sp, ->a7; mulw s6, a0, ->ra; mulw s7, a1, ->s0; mulw s8, a2, ->s1; mulw x0, a3, ->s2; mulw x1, a4, ->s3
    expect: {a6: 0x11446aa0, a7: 0xffffffffe1190b6f, ra: 0x233ebc46, s0: 0xffffffffc3c59c02, s1: 0x5ed289d4, s2: 0x5c830f90, s3: 0xffffffffb381754c}
  - name: turns 21 to 24
    given: {sp: 0x26802f75196961d9, a5: 0x880ba813077ffaaa, a6: 0xf2a5b72c00039a6d, a7: 0x637c5012dd4d3a7a, x2: 0xf20ae3929c5d9e81, x3: 0xe2d53b7c880d73b, t: [0x7f84bdc6bd49b109, 0xedb2577b7fc613b1]}
    run: mulw x2, a5, ->s4; mulw x3, a6, ->s5; mulw sp, a7, ->s6; mulw t#1, t#2, ->s7
    expect: {s4: 0x6bf43baa, s5: 0x6606221f, s6: 0xffffffffbfa8cb6a, s7: 0xffffffffbc0d1239}
  - name: turns 25
    given: {t: [24, 0x68deb0e8e4ec2d5, 0xcee98a6203a4517b]}
    run: mulw t#2, t#3, ->s8
    expect: {s8: 0xffffffff9af10157}
  - name: turns 26
    given: {t: [24, 25, 0xa325211969d65050, 0x94ed0d967de23f7f]}
    run: mulw t#3, t#4, ->x0
    expect: {x0: 0x35b587b0}
  - name: turns 27
    given: {t: [24, 25, 26, 0x2cdc6b34f5d91bf8], u: [0x76c7926eacf0cf6a]}
    run: mulw t#4, u#1, ->x1
    expect: {x1: 0x32031cb0}
  - name: turns 28
    given: {u: [0x8dd8068599a1ea62, 0xd619283725fac479]}
    run: mulw u#1, u#2, ->x2
    expect: {x2: 0xffffffffa2aed052}
  - name: turns 29
    given: {u: [28, 0x8288892c0e40a42c, 0x5c9b1490543d6fdb]}
    run: mulw u#2, u#3, ->x3
    expect: {x3: 0xffffffffc6f785a4}
  - name: turns 30
    given: {u: [28, 29, 0xf1be4611271165c9, 0xc2ba9ebd26e07d3f]}
    run: mulw u#3, u#4, ->sp
    expect: {sp: 0x1db3177}
  - name: turns 31
    given: {t: [0x5f62cbbeb292bda2], u: [28, 29, 30, 0x419be0d3566e4a9c]}
    run: mulw u#4, t#1, ->a0
    expect: {a0: 0x23d862b8}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8e573114a29b1c97]}
    run: "(mulw t#1, t#1, ->t)*2"
    expect: {t: [0xffffffffb843e321, 0xffffffffbe0b6111, 0x8e573114a29b1c97]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf95010e91e7e013a]}
    run: mulw t#4, t#4, ->t
    expect: {t: [0xffffffffcd198124, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x643bd5eb23dcab5e]}
    run: "(mulw u#1, u#1, ->u)*2"
    expect: {u: [0xffffffffd24ff410, 0xffffffffb046b684, 0x643bd5eb23dcab5e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbb86e3522fe5b97d]}
    run: mulw u#4, u#4, ->u
    expect: {u: [0x4607e709, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6ff13db52bdd9a8f], u: [28, 29, 30, 0x7225b0ae812d03d6]}
    run: mulw t#4, u#4, ->u
    expect: {u: [0x7e31e08a, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa1001a32770a1082], u: [28, 29, 30, 0x5159193983e431b9]}
    run: mulw u#4, t#4, ->t
    expect: {t: [0x2d36cff2, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb6afb3a970c2bce, 0xae98592b8c2e9802]}
    run: mulw u#1, u#2, ->u
    expect: {u: [0xffffffffef1ea79c, 0xb6afb3a970c2bce, 0xae98592b8c2e9802]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa8b6bfd098bf1e6b, x3: 0x774aec59316958f6}
    run: mulw x3, a0, ->x3
    expect: {x3: 0x6eff02d2}
  - name: RegDst is SrcR
    given: {a0: 0x217cf38b4fca20ce, x3: 0x77c99ebf5eb69eca}
    run: mulw a0, x3, ->x3
    expect: {x3: 0xffffffffac31068c}
  - name: one register in every source
    given: {a0: -91, x3: 0x6adee17da4d04bb2}
    run: mulw x3, x3, ->a0
    expect: {a0: 0x27a1c7c4}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x83e3ef790cee01c0}
    run: mulw x3, x3, ->x3
    expect: {x3: 0x41031000}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x51886370c59dac4}
    run: mulw zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x3f9cc32f0f958869}
    run: mulw a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x756c5c74744e0862, a1: 0x3c6ad90f506cfb38}
    run: mulw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xfe03d7ce71744fe0, a1: 0x9a4a1aa0d54f5e13, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: mulw a0, a1, ->discard25; mulw a0, a1, ->discard26; mulw a0, a1, ->discard27; mulw a0, a1, ->discard24; mulw a0, a1, ->discard28; mulw a0, a1, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xd637cc1d56d5f65e, a1: 0x8a212ebae6380e90, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: mulw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: mulw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: mulw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: mulw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: mulw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: mulw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: mulw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: mulw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, u: [28, 29, 30, 31]}
    run: mulw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, t: [24]}
    run: mulw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, t: [24, 25]}
    run: mulw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, t: [24, 25, 26]}
    run: mulw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, t: [24, 25, 26, 27]}
    run: mulw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, u: [28]}
    run: mulw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, u: [28, 29]}
    run: mulw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x6f7d5024572722dc, a1: 0x68de55d6a1338241, u: [28, 29, 30]}
    run: mulw a0, u#4, ->a2
