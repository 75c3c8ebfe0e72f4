id: AVS-SCALAR-DIVW-RULES-001
summary: "DIVW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: DIVW
origin: avs fill, with the model's results
run: divw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x77efa9c71a2f7ce4, a1: 0x6848, a2: -91}
  expect: {a2: 0x4048}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68cdaf0e9c6a10a7, GLOBAL_PTR: 0xd34764f1f73f06a7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd33e9e9465c410a0, ETEMP_ACR0: 0xf42816226889c0c2, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4ca4fba01c183da1, a0: 0x8a01c39d95bdebbe, a1: 0xce6df3718d2aeb05, a2: 0x676fa465eabcebd4, a3: 0x29825d350022c3dc, a4: 0x17565767e89ae50b, a5: 0xea3b2336b7a86c4, a7: 0x4bf3, ra: 0x7e14, s0: 0x7d8c, s1: 0x7a28, s2: 0x7b4a, s3: 0x6e55, s4: 0x4955}
    run: divw sp, a7, ->s6; divw a0, ra, ->s7; divw a1, s0, ->s8; divw a2, s1, ->x0; divw a3, s2, ->x1; divw a4, s3, ->x2; divw a5, s4, ->x3
    expect: {s6: 0x5eb2, s7: 0xffffffffffff283f, s8: 0xffffffffffff15da, x0: 0xffffffffffffd372, x1: 72, x2: 0xffffffffffffc9b8, x3: 0x17734}
  - name: turns 7 to 13
    given: {a6: 0x7221670193ced90f, a7: 0x3bd1080f24699f50, ra: 0x1e22385c5b48c40c, s0: 0x98150ee5bc5d03d0, s1: 0x6235dd9326c94adc, s2: 0x9ff4e4947eaee1ae, s3: 0x65f8efe7b3211790, s5: 0x4e6e, s6: 0x4a16, s7: 0x5ea0, s8: 0x75e6, x0: 0x4b37, x1: 0x72ce, x2: 0x75d8}
    run: divw a6, s5, ->sp; divw a7, s6, ->a0; divw ra, s7, ->a1; divw s0, s8, ->a2; divw s1, x0, ->a3; divw s2, x1, ->a4; divw s3, x2, ->a5
    expect: {sp: 0xfffffffffffe9edb, a0: 0x7dd2, a1: 0xf6f6, a2: 0xffffffffffff6d23, a3: 0x8403, a4: 0x11a7c, a5: 0xffffffffffff5903}
  - name: turns 14 to 20
    given: {sp: 0x7880, a0: 0x4556, a1: 0x67ee, a2: 0x7471, a3: 0x7640, a4: 0x6e29, s4: 0x4a5676098e7c546d, s5: 0x5b3b7f3431b28d9f, s6: 0x6ec0f808f02aa51c, s7: 0x5f2ef7b5a03435e9, s8: 0xa5f98210fe374de0, x0: 0xae903905d8253e14, x1: 0x253461aba0027f77, x3: 0x49c4}
    run: divw s4, x3, ->a6; divw s5, sp, ->a7; divw s6, a0, ->ra; divw s7, a1, ->s0; divw s8, a2, ->s1; divw x0, a3, ->s2; divw x1, a4, ->s3
    expect: {a6: 0xfffffffffffe760e, a7: 0x6994, ra: 0xffffffffffffc58b, s0: 0xffffffffffff1409, s1: 0xfffffffffffffc14, s2: 0xffffffffffffa9b9, s3: 0xffffffffffff20ee}
  - name: turns 21 to 24
    given: {sp: 0xfddfc7aa538eee19, a5: 0x542b, a6: 0x7e47, a7: 0x4e2d, x2: 0xf93e3772e69dd56b, x3: 0x6551ab1a72408502, t: [0x57cd6dd416d9333c, 0x67c1]}
    run: divw x2, a5, ->s4; divw x3, a6, ->s5; divw sp, a7, ->s6; divw t#1, t#2, ->s7
    expect: {s4: 0xffffffffffffb2cc, s5: 0xe79f, s6: 0x111a0, s7: 0x3860}
  - name: turns 25
    given: {t: [24, 0x9a0c64e0a9d041e1, 0x7393]}
    run: divw t#2, t#3, ->s8
    expect: {s8: 0xffffffffffff4119}
  - name: turns 26
    given: {t: [24, 25, 0x47c2986ea564a599, 0x7cdc]}
    run: divw t#3, t#4, ->x0
    expect: {x0: 0xffffffffffff463b}
  - name: turns 27
    given: {t: [24, 25, 26, 0xba5b6f9cf4fb1d82], u: [0x66f0]}
    run: divw t#4, u#1, ->x1
    expect: {x1: 0xffffffffffffe499}
  - name: turns 28
    given: {u: [0x464c9282a2dbd889, 0x6742]}
    run: divw u#1, u#2, ->x2
    expect: {x2: 0xffffffffffff1915}
  - name: turns 29
    given: {u: [28, 0xe6afe2bced9d48ea, 0x431f]}
    run: divw u#2, u#3, ->x3
    expect: {x3: 0xffffffffffffb9e1}
  - name: turns 30
    given: {u: [28, 29, 0xa1bb312b76cf6dea, 0x6d93]}
    run: divw u#3, u#4, ->sp
    expect: {sp: 0x11594}
  - name: turns 31
    given: {t: [0x4377], u: [28, 29, 30, 0xa0b1583a7ea67ff6]}
    run: divw u#4, t#1, ->a0
    expect: {a0: 0x1e095}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3bcb2f36ca7ddd82]}
    run: "(divw t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0x3bcb2f36ca7ddd82]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe58b1a30530f017c]}
    run: divw t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xce51af50342bfda1]}
    run: "(divw u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0xce51af50342bfda1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7237c756cc810559]}
    run: divw u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xc53f38f4cc66eba2], u: [28, 29, 30, 0x6150]}
    run: divw t#4, u#4, ->u
    expect: {u: [0xffffffffffff7843, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6dec], u: [28, 29, 30, 0xe42b6ac725a5c723]}
    run: divw u#4, t#4, ->t
    expect: {t: [0x57ad, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb5d9652c0ffed707, 0x6bbc]}
    run: divw u#1, u#2, ->u
    expect: {u: [0x2602, 0xb5d9652c0ffed707, 0x6bbc]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4fd8, x3: 0xceaa114391923079}
    run: divw x3, a0, ->x3
    expect: {x3: 0xfffffffffffe9df0}
  - name: RegDst is SrcR
    given: {a0: 0xa2f047c6f5abbcb0, x3: 0x5d2f}
    run: divw a0, x3, ->x3
    expect: {x3: 0xffffffffffffe3a0}
  - name: one register in every source
    given: {a0: -91, x3: 0xadf5d44db809e6ca}
    run: divw x3, x3, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x5bf5109e49050107}
    run: divw x3, x3, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e8d}
    run: divw zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xa753b74311a79d2e}
    run: divw a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x15ce7fc133d61d1d, a1: 0x5688}
    run: divw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb52f8a130b73fa32, a1: 0x73c9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: divw a0, a1, ->discard25; divw a0, a1, ->discard24; divw a0, a1, ->discard28; divw a0, a1, ->discard26; divw a0, a1, ->discard29; divw a0, a1, ->discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x26840b0505a2513f, a1: 0x4f06, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: divw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: divw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: divw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: divw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: divw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: divw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: divw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: divw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, u: [28, 29, 30, 31]}
    run: divw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, t: [24]}
    run: divw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, t: [24, 25]}
    run: divw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, t: [24, 25, 26]}
    run: divw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, t: [24, 25, 26, 27]}
    run: divw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, u: [28]}
    run: divw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, u: [28, 29]}
    run: divw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xefbec10dd6e17281, a1: 0x7e8d, u: [28, 29, 30]}
    run: divw a0, u#4, ->a2
