id: AVS-SCALAR-FDIV-RULES-001
summary: "FDIV: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FDIV
origin: avs fill, with the model's results
run: fdiv.fs a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x3fa830eb, a1: 0x403d1b42, a2: -91}
  expect: {a2: 0x3ee3afa5, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a2: 0x3ee3afa5}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9d2e318edf0f9cc9, GLOBAL_PTR: 0xec965ae3efe45497}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xea7919da1caf3f1d, ETEMP_ACR0: 0x425b382bfe866e45, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc00bf005e8933173, a0: 0xbfe51b67, a1: 0x41fe4937, a2: 0xc165d270, a3: 0x4022d00c6ce6b24a, a4: 0x40261dd7, a5: 0xc02d7a7d5e6c32f1, a7: 0xbff434923ec97e25, ra: 0x4148428e, s0: 0x40b76668, s1: 0xbfb5ad54, s2: 0xc007fbe5bf8e3f19, s3: 0xc14fdc72, s4: 0xc027db2b6c67b948}
    run: fdiv.fd sp, a7, ->s6; fdiv.fs a0, ra, ->s7; fdiv.fs a1, s0, ->s8; fdiv.fs a2, s1, ->x0; fdiv.fd a3, s2, ->x1; fdiv.fs a4, s3, ->x2; fdiv.fd a5, s4, ->x3
    expect: {s6: 0x40061f778b48ea0a, s7: 0xbe12702b, s8: 0x40b1792a, x0: 0x4121eb9e, x1: 0xc00919b04dd05d96, x2: 0xbe4c9677, x3: 0x3ff3c5555d067da4, flags: inexact}
  - name: turns 7 to 13
    given: {a6: 0xc00fe4e92346eba7, a7: 0x403f06828d37ed9d, ra: 0xc0dc697c, s0: 0x4016b06007ff7240, s1: 0xc00c18ab71b8c241, s2: 0x402785ef0ab46788, s3: 0xc1b0c434, s5: 0xc035d82db724f996, s6: 0x3fe47d069169bb78, s7: 0x404558e7, s8: 0x4022ec912578ded7, x0: 0x40182ed9c7634774, x1: 0x401a6ecce8cdc554, x2: 0xbf0d4a5c}
    run: fdiv.fd a6, s5, ->sp; fdiv.fd a7, s6, ->a0; fdiv.fs ra, s7, ->a1; fdiv.fd s0, s8, ->a2; fdiv.fd s1, x0, ->a3; fdiv.fd s2, x1, ->a4; fdiv.fs s3, x2, ->a5
    expect: {sp: 0x3fc75c66d525a14d, a0: 0x40483a8c29a2b6c7, a1: 0xc00ef5bb, a2: 0x3fe32ee233511b87, a3: 0xbfe296d33388a24c, a4: 0x3ffc7a408ca754cb, a5: 0x42202390, flags: inexact}
  - name: turns 14 to 20
    given: {sp: 0x3f35c6b3, a0: 0x3ffc71841e6dd771, a1: 0xc25d560a, a2: 0xc04d985e285ee4c8, a3: 0xbf99febe, a4: 0xc00e5b267be7018e, s4: 0x4269e066, s5: 0xc0b938de, s6: 0x3ffff02e2bbe2eb2, s7: 0xc06fa8c6, s8: 0x402b816995ba9545, x0: 0x425d51d6, x1: 0x3ff188b37a794cb9, x3: 0x3f8b2c95}
    run: fdiv.fs s4, x3, ->a6; fdiv.fs s5, sp, ->a7; fdiv.fd s6, a0, ->ra; fdiv.fs s7, a1, ->s0; fdiv.fd s8, a2, ->s1; fdiv.fs x0, a3, ->s2; fdiv.fd x1, a4, ->s3
    expect: {a6: 0x4257194e, a7: 0xc1026d31, ra: 0x3ff1f74448c7eb5b, s0: 0x3d8a98ae, s1: 0xbfcdbd9368f92307, s2: 0xc237f5bb, s3: 0xbfd27bc9d761fff1, flags: inexact}
  - name: turns 21 to 24
    given: {sp: 0x402083046f98c8c6, a5: 0xc0e6578b, a6: 0x40463e08, a7: 0x40140c4fc8ef03f5, x2: 0xc1fe1b97, x3: 0xc1b1cb98, t: [0xc035c63d53abf2a9, 0xc03ce33485510611]}
    run: fdiv.fs x2, a5, ->s4; fdiv.fs x3, a6, ->s5; fdiv.fd sp, a7, ->s6; fdiv.fd t#1, t#2, ->s7
    expect: {s4: 0x408d34e1, s5: 0xc0e59884, s6: 0x3ffa5b00f4ee4fb2, s7: 0x3fe81ed5b80268c2, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x3f4e3658, 0xbf7a79be]}
    run: fdiv.fs t#2, t#3, ->s8
    expect: {s8: 0xbf52c2ae, flags: inexact}
  - name: turns 26
    given: {t: [24, 25, 0xbfbca30c, 0xbf442921]}
    run: fdiv.fs t#3, t#4, ->x0
    expect: {x0: 0x3ff62e5d, flags: inexact}
  - name: turns 27
    given: {t: [24, 25, 26, 0x40417f68c16d9f24], u: [0x40319bc256f395cb]}
    run: fdiv.fd t#4, u#1, ->x1
    expect: {x1: 0x3fffcc7ab68b156b, flags: inexact}
  - name: turns 28
    given: {u: [0xc02ef43fb392a2d8, 0x40348fa57622ebaa]}
    run: fdiv.fd u#1, u#2, ->x2
    expect: {x2: 0xbfe8166528892237, flags: inexact}
  - name: turns 29
    given: {u: [28, 0x40465d80, 0x41165d30]}
    run: fdiv.fs u#2, u#3, ->x3
    expect: {x3: 0x3ea8dca4, flags: inexact}
  - name: turns 30
    given: {u: [28, 29, 0x4020ded595ffda8e, 0xbff5695d8a511c23]}
    run: fdiv.fd u#3, u#4, ->sp
    expect: {sp: 0xc0193693839e7942, flags: inexact}
  - name: turns 31
    given: {t: [0xc02759a45d7281db], u: [28, 29, 30, 0x400a7679bfbfcdc9]}
    run: fdiv.fd u#4, t#1, ->a0
    expect: {a0: 0xbfd222019c0dca3c, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc0b98738]}
    run: "(fdiv.fs t#1, t#1, ->t)*2"
    expect: {t: [0x3f800000, 0x3f800000, 0xc0b98738]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc20de5ab]}
    run: fdiv.fs t#4, t#4, ->t
    expect: {t: [0x3f800000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x401c205b2c7be7e2]}
    run: "(fdiv.fd u#1, u#1, ->u)*2"
    expect: {u: [0x3ff0000000000000, 0x3ff0000000000000, 0x401c205b2c7be7e2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc037977194d25ba0]}
    run: fdiv.fd u#4, u#4, ->u
    expect: {u: [0x3ff0000000000000, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3fca88a3}
    run: fdiv.fs x3, x3, ->x3
    expect: {x3: 0x3f800000}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xc16f4154, a1: 0x404c8e93, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fdiv.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fdiv.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fdiv.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fdiv.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fdiv.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fdiv.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fdiv.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fdiv.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x3f631251, a1: 0x40e713c7, u: [28, 29, 30, 31]}
    run: fdiv.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x3f631251, a1: 0x40e713c7, t: [24]}
    run: fdiv.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x3f631251, a1: 0x40e713c7, t: [24, 25]}
    run: fdiv.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x3f631251, a1: 0x40e713c7, t: [24, 25, 26]}
    run: fdiv.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x3f631251, a1: 0x40e713c7, t: [24, 25, 26, 27]}
    run: fdiv.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x3f631251, a1: 0x40e713c7, u: [28]}
    run: fdiv.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x3f631251, a1: 0x40e713c7, u: [28, 29]}
    run: fdiv.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x3f631251, a1: 0x40e713c7, u: [28, 29, 30]}
    run: fdiv.fs a0, u#4, ->a2
