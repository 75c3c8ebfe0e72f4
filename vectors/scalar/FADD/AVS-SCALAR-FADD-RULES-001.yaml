id: AVS-SCALAR-FADD-RULES-001
summary: "FADD: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FADD
origin: avs fill, with the model's results
run: fadd.fs a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x4205d32a, a1: 0xbf8bccbb, a2: -91}
  expect: {a2: 0x420174c4, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a2: 0x420174c4}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc7c2853424c8784, GLOBAL_PTR: 0xdd546c02e341d378}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd6f6e7d0519ffe9a, ETEMP_ACR0: 0x444d49ed59a22a0b, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 6
    given: {sp: 0x404b76ba2aff7ff1, a0: 0xc18594f3, a1: 0xc00be73c4fb4ed7a, a2: 0xbfe15730e5aa44c5, a3: 0x3ff485e38e259df4, a4: 0x411cff0c, a5: 0xc02b7432b0312026, a7: 0x404fce4bb41e5cb1, ra: 0xbf419086, s0: 0xc00339799eb381e9, s1: 0xc036db53fd236571, s2: 0xc004c6f8a11df686, s3: 0xbf9905c5, s4: 0xbfe40d7a211aba4c}
    run: fadd.fd sp, a7, ->s6; fadd.fs a0, ra, ->s7; fadd.fd a1, s0, ->s8; fadd.fd a2, s1, ->x0; fadd.fd a3, s2, ->x1; fadd.fs a4, s3, ->x2; fadd.fd a5, s4, ->x3
    expect: {s6: 0x405da282ef8eee51, s7: 0xc18ba177, s8: 0xc017905af73437b2, x0: 0xc037660d8450b797, x1: 0xbff5080db4164f18, x2: 0x4109de53, x3: 0xc02cb50a5242cbcb, flags: inexact}
  - name: turns 7 to 13
    given: {a6: 0x41bd213b, a7: 0xc0273a1075086d07, ra: 0x3f406a12, s0: 0xc014a3a9ff5d9fbf, s1: 0x420abbdd, s2: 0x4036beb986914db6, s3: 0x40bd9d8d, s5: 0x4035c962, s6: 0xc011f06671a50dc1, s7: 0x4276c340, s8: 0x404e2b69e7e19ca5, x0: 0x416d6b45, x1: 0xc03521e579f7a346, x2: 0xc084de71}
    run: fadd.fs a6, s5, ->sp; fadd.fd a7, s6, ->a0; fadd.fs ra, s7, ->a1; fadd.fd s0, s8, ->a2; fadd.fs s1, x0, ->a3; fadd.fd s2, x1, ->a4; fadd.fs s3, x2, ->a5
    expect: {sp: 0x41d3da67, a0: 0xc0301921d6ed79f4, a1: 0x4279c4e8, a2: 0x404b96f4a7f5e8ad, a3: 0x424616ae, a4: 0x3ff9cd40c99aa700, a5: 0x3fe2fc70, flags: inexact}
  - name: turns 14 to 20
    given: {sp: 0xc12365a2, a0: 0xbfeaa8ad08cdb988, a1: 0xc1a03081, a2: 0x4001ad1a9ba6450b, a3: 0xc07b445f, a4: 0x40380291b9e4ee61, s4: 0xc00b511472215840, s5: 0xbfe96d80, s6: 0x4027a351b5b7f3e6, s7: 0x4246ea4f, s8: 0x4048b886b2383950, x0: 0x414851df, x1: 0x4019e8d18f30a73f, x3: 0x3fe6f56f8471d285}
    run: fadd.fd s4, x3, ->a6; fadd.fs s5, sp, ->a7; fadd.fd s6, a0, ->ra; fadd.fs s7, a1, ->s0; fadd.fd s8, a2, ->s1; fadd.fs x0, a3, ->s2; fadd.fd x1, a4, ->s3
    expect: {a6: 0xc00593b89104e39f, a7: 0xc1409352, ra: 0x4025f8c6e52b184e, s0: 0x41eda41d, s1: 0x4049d3585bf29da1, s2: 0x410980c7, s3: 0x403e7cc61db11831, flags: inexact}
  - name: turns 21 to 24
    given: {sp: 0x4039c656, a5: 0x4272da03, a6: 0x3fffb4e3c01dda9a, a7: 0x42555066, x2: 0x4164d9c2, x3: 0x40037e41e492edb2, t: [0xc0056f9ff5e9f5ef, 0xc0131de643d39aa0]}
    run: fadd.fs x2, a5, ->s4; fadd.fd x3, a6, ->s5; fadd.fs sp, a7, ->s6; fadd.fd t#1, t#2, ->s7
    expect: {s4: 0x4296083a, s5: 0x4011ac59e250ed80, s6: 0x4260eccb, s7: 0xc01dd5b63ec89598, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x4277d89b, 0xc05b6957]}
    run: fadd.fs t#2, t#3, ->s8
    expect: {s8: 0x426a2206, flags: inexact}
  - name: turns 26
    given: {t: [24, 25, 0x3f645b6b, 0xc058b595]}
    run: fadd.fs t#3, t#4, ->x0
    expect: {x0: 0xc01f9eba, flags: inexact}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4060c54a], u: [0x41492062]}
    run: fadd.fs t#4, u#1, ->x1
    expect: {x1: 0x4180a8da, flags: inexact}
  - name: turns 28
    given: {u: [0xbff99ca807a015dd, 0xc002e79b7c63c207]}
    run: fadd.fd u#1, u#2, ->x2
    expect: {x2: 0xc00fb5ef8033ccf6, flags: inexact}
  - name: turns 29
    given: {u: [28, 0xc1252baa, 0xbf85980e]}
    run: fadd.fs u#2, u#3, ->x3
    expect: {x3: 0xc135deac, flags: inexact}
  - name: turns 30
    given: {u: [28, 29, 0x41a1edca, 0xc11c2112]}
    run: fadd.fs u#3, u#4, ->sp
    expect: {sp: 0x4127ba82}
  - name: turns 31
    given: {t: [0x4035cc1151702c40], u: [28, 29, 30, 0xc01a938a27abb378]}
    run: fadd.fd u#4, t#1, ->a0
    expect: {a0: 0x402e4e5d8f0a7ec4}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc011ecc53c35daf7]}
    run: "(fadd.fd t#1, t#1, ->t)*2"
    expect: {t: [0xc031ecc53c35daf7, 0xc021ecc53c35daf7, 0xc011ecc53c35daf7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc27e8fa9]}
    run: fadd.fs t#4, t#4, ->t
    expect: {t: [0xc2fe8fa9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc0324c45c5767bdb]}
    run: "(fadd.fd u#1, u#1, ->u)*2"
    expect: {u: [0xc0524c45c5767bdb, 0xc0424c45c5767bdb, 0xc0324c45c5767bdb]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc16d9230]}
    run: fadd.fs u#4, u#4, ->u
    expect: {u: [0xc1ed9230, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3ff03429cdb18178}
    run: fadd.fd x3, x3, ->x3
    expect: {x3: 0x40003429cdb18178}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xc169adef, a1: 0x41663a73, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fadd.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fadd.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fadd.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fadd.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fadd.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fadd.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fadd.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fadd.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, u: [28, 29, 30, 31]}
    run: fadd.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, t: [24]}
    run: fadd.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, t: [24, 25]}
    run: fadd.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, t: [24, 25, 26]}
    run: fadd.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, t: [24, 25, 26, 27]}
    run: fadd.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, u: [28]}
    run: fadd.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, u: [28, 29]}
    run: fadd.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xbfed95dc9d1fa152, a1: 0x4045e93f842d3dad, u: [28, 29, 30]}
    run: fadd.fd a0, u#4, ->a2
