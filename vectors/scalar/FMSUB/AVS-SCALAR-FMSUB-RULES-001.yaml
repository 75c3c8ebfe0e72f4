id: AVS-SCALAR-FMSUB-RULES-001
summary: "FMSUB: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FMSUB
origin: avs fill, with the model's results
run: fmsub.fd a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x4038135070a9e686, a1: 0xc048ec8806f1805f, a2: 0xbff8fe0e7e5a1b69, a3: -91}
  expect: {a3: 0xc092ba31996deb54, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a3: 0xc092ba31996deb54}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x860b93fe3af350d6, GLOBAL_PTR: 0xb717623ebd33b59a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x42dfe3ba4450ea08, ETEMP_ACR0: 0x8427c5b3076e992, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 4
    given: {sp: 0x400e84b9188d3884, a0: 0xc1d5eb7f, a1: 0xc042d3f0120a81e8, a2: 0xc1269e63, a3: 0x4027abad94a6548b, a5: 0xc00bb671c85ed20a, a6: 0xc14f15b4, a7: 0x4042d60bc7cc6ae7, ra: 0x40ef10ab, s0: 0xc00f13621f2857ba, s2: 0x40008d747a309a5b, s3: 0xc1111b3f, s4: 0xc015616c3efdfdf9, s5: 0x4277c248, s6: 0xc03b1b7b48b16a76}
    run: fmsub.fd sp, a5, s2, ->s8; fmsub.fs a0, a6, s3, ->x0; fmsub.fd a1, a7, s4, ->x1; fmsub.fs a2, ra, s5, ->x2; fmsub.fd a3, s0, s6, ->x3
    expect: {s8: 0xc02e9158abc48334, x0: 0x43b19468, x1: 0xc09614ed2fcfb2f9, x2: 0xc30bbcee, x3: 0xc032ddd20f10dca1, flags: inexact}
  - name: turns 5 to 9
    given: {a4: 0xc04827b5, a5: 0x404121b79d55b201, a6: 0x40ad9ad0, a7: 0xc008eb182dd95f26, ra: 0xc110f33b, s1: 0x3f701d4e, s2: 0x404b4299bf5a8e37, s3: 0xbf3d17b9, s4: 0xc02a13d88d6b2d9e, s5: 0xc030ca39, s7: 0xc1722cac, s8: 0xc013d285557c7e9c, x0: 0xbf93168b, x1: 0x3fee371afe33bb56, x2: 0xc279737d}
    run: fmsub.fs a4, s1, s7, ->sp; fmsub.fd a5, s2, s8, ->a0; fmsub.fs a6, s3, x0, ->a1; fmsub.fd a7, s4, x1, ->a2; fmsub.fs ra, s5, x2, ->a3
    expect: {sp: 0x41433da3, a0: 0x409d4408138e60b7, a1: 0xc036eb7e, a2: 0x4043d59b70a59516, a3: 0x42aec69b, flags: inexact}
  - name: turns 10 to 14
    given: {sp: 0x403c8a4395d2c41c, a0: 0xbfe9ca9abbd7b9e8, a1: 0xbf1c30b8, a2: 0x4021004ff2b0751d, s0: 0x3fe1ce05, s1: 0x401096da27694e67, s2: 0xc044af261b1fbc83, s3: 0x42011f49, s4: 0xc0327df0c802fcfd, s6: 0x4127ac8a, s7: 0x4004f5f010a97026, s8: 0xc00692db3c18d8f3, x0: 0x41b2091f, x1: 0x4033c4cbec59fb8b, x3: 0xc1af69f9}
    run: fmsub.fs s0, s6, x3, ->a4; fmsub.fd s1, s7, sp, ->a5; fmsub.fd s2, s8, a0, ->a6; fmsub.fs s3, x0, a1, ->a7; fmsub.fd s4, x1, a2, ->ra
    expect: {a4: 0x4221a7c7, a5: 0xc031ac7bd2ebc95e, a6: 0x405d624341855598, a7: 0x4433bfc1, ra: 0xc0776102e1b3bd20, flags: inexact}
  - name: turns 15 to 19
    given: {sp: 0xc092465c, a0: 0xc02aece97ef1bf47, a1: 0xc01bd56a73f5ef25, a3: 0xbffbbe8365a9afc8, a4: 0xc00549a90b866072, a5: 0xc17390b3, a6: 0x3ff75830eafa1310, a7: 0x40491a711f93639f, s5: 0x402fd0080bba9d4c, s6: 0xbfe49b6eb3a10149, s7: 0x418237fc, s8: 0x40225a086391bef7, x0: 0xbfe9bc972317991e, x2: 0x40054458ab9a1cef, x3: 0xc00e3f42aa53a1b2}
    run: fmsub.fd s5, x2, a3, ->s0; fmsub.fd s6, x3, a4, ->s1; fmsub.fs s7, sp, a5, ->s2; fmsub.fd s8, a0, a6, ->s3; fmsub.fd x0, a1, a7, ->s4
    expect: {s0: 0x4046026b9aa7b271, s1: 0x4014620ee2117040, s2: 0xc26cbab3, s3: 0xc05f3f6a31e9d7eb, s4: 0xc0464e189160ade2, flags: inexact}
  - name: turns 20 to 24
    given: {sp: 0xc011a15a, a2: 0xc0243decd0dfb2ce, a3: 0xc00fe80f, a4: 0xc00e918daf78f811, a5: 0xc1860974, ra: 0xc02b88a4a7ccf460, s0: 0x41061eb5, s1: 0xc029c0faa6b100cb, s2: 0xc189f188, x1: 0xc0214f30d944d56e, x2: 0x4003110c, x3: 0x40329bfdc90695a7, t: [0xbff333fea77100d8], u: [28, 0xc0336b7a96ff19ad, 0x404d6cec5af4ec05]}
    run: fmsub.fd x1, a2, ra, ->s5; fmsub.fs x2, a3, s0, ->s6; fmsub.fd x3, a4, s1, ->s7; fmsub.fs sp, a5, s2, ->s8; fmsub.fd t#1, u#3, u#2, ->x0
    expect: {s5: 0x4059570fc0d400ac, s6: 0xc14fcc0a, s7: 0xc04d1d87a5f139d8, s8: 0x425d7870, x0: 0xc0499b3ae6fe11d8, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x41f0cc67], u: [28, 29, 0xc1d36fbd, 0xbf0ccd7f]}
    run: fmsub.fs t#2, u#4, u#3, ->x1
    expect: {x1: 0x411dfd53, flags: inexact}
  - name: turns 26
    given: {t: [0xc1687661, 25, 0xbf5efcf1], u: [28, 29, 30, 0xc0e15a6c]}
    run: fmsub.fs t#3, t#1, u#4, ->x2
    expect: {x2: 0x419d94c7, flags: inexact}
  - name: turns 27
    given: {t: [0xc01c3a08, 0xbfb768ee, 26, 0x41ca9143]}
    run: fmsub.fs t#4, t#2, t#1, ->x3
    expect: {x3: 0xc2075d3e, flags: inexact}
  - name: turns 28
    given: {t: [24, 0x3ff59e1c01b009c7, 0xbff6a110bd1aa806], u: [0x402f65fa23a67a76]}
    run: fmsub.fd u#1, t#3, t#2, ->sp
    expect: {sp: 0xc0378e0737aa5954, flags: inexact}
  - name: turns 29
    given: {t: [24, 25, 0xbf67a18d, 0x40f40e5e], u: [28, 0x3f34c1bf]}
    run: fmsub.fs u#2, t#4, t#3, ->a0
    expect: {a0: 0x40c94701, flags: inexact}
  - name: turns 30
    given: {t: [24, 25, 26, 0xc03007e9596d5614], u: [0xbfec82b0cabb4d01, 29, 0x401d26452903e735]}
    run: fmsub.fd u#3, u#1, t#4, ->a1
    expect: {a1: 0x4023138e2ed95d1a, flags: inexact}
  - name: turns 31
    given: {u: [0xbfe8ab1b899adcf4, 0xc02b51a0bc6ed3ee, 30, 0x4029ea3cec0fc7cf]}
    run: fmsub.fd u#4, u#2, u#1, ->a2
    expect: {a2: 0xc066071361a3c0b8, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc1c13f4e]}
    run: "(fmsub.fs t#1, t#1, t#1, ->t)*2"
    expect: {t: [0x48b400fa, 0x4417ea7e, 0xc1c13f4e], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc11e60f4]}
    run: fmsub.fs t#4, t#4, t#4, ->t
    expect: {t: [0x42d7c3c2, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x403bfae78fa399f7]}
    run: "(fmsub.fd u#1, u#1, u#1, ->u)*2"
    expect: {u: [0x41215e4f527e54a9, 0x4087973ece96f796, 0x403bfae78fa399f7], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3ff714f97a8aa2b8]}
    run: fmsub.fd u#4, u#4, u#4, ->u
    expect: {u: [0x3fe46ede89508aeb, 28, 29, 30], flags: inexact}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xbf2c3fc7, x3: 0xc27e50ad}
    run: fmsub.fs x3, x3, a0, ->x3
    expect: {x3: 0x457caef5, flags: inexact}
  - name: RegDst is SrcL and SrcA
    given: {a0: 0x4263df32, x3: 0xc07dc0a0}
    run: fmsub.fs x3, a0, x3, ->x3
    expect: {x3: 0xc35de808, flags: inexact}
  - name: RegDst is SrcR and SrcA
    given: {a0: 0xc0326e34, x3: 0xbf149b41}
    run: fmsub.fs a0, x3, x3, ->x3
    expect: {x3: 0x400cbabc, flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xc010bc36347d67d1, a1: 0xc000a43f37a71a96, a2: 0x404b6db2b62186b6, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fmsub.fd t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: fmsub.fd t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fmsub.fd t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fmsub.fd t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fmsub.fd u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: fmsub.fd u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fmsub.fd u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fmsub.fd u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, u: [28, 29, 30, 31]}
    run: fmsub.fd u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, t: [24]}
    run: fmsub.fd a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, t: [24, 25]}
    run: fmsub.fd a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, t: [24, 25, 26]}
    run: fmsub.fd a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, t: [24, 25, 26, 27]}
    run: fmsub.fd t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, u: [28]}
    run: fmsub.fd a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, u: [28, 29]}
    run: fmsub.fd a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x3ff187b34932d3a3, a1: 0xc01667667103c111, a2: 0xc02d43353f657f40, u: [28, 29, 30]}
    run: fmsub.fd a0, u#4, a2, ->a3
  - name: SrcA is t#1
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, u: [28, 29, 30, 31]}
    run: fmsub.fd u#1, u#2, t#1, ->a3
  - name: SrcA is t#2
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, t: [24]}
    run: fmsub.fd a0, a1, t#2, ->a3
  - name: SrcA is t#3
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, t: [24, 25]}
    run: fmsub.fd a0, a1, t#3, ->a3
  - name: SrcA is t#4
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, t: [24, 25, 26]}
    run: fmsub.fd a0, a1, t#4, ->a3
  - name: SrcA is u#1
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, t: [24, 25, 26, 27]}
    run: fmsub.fd t#1, t#2, u#1, ->a3
  - name: SrcA is u#2
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, u: [28]}
    run: fmsub.fd a0, a1, u#2, ->a3
  - name: SrcA is u#3
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, u: [28, 29]}
    run: fmsub.fd a0, a1, u#3, ->a3
  - name: SrcA is u#4
    given: {a0: 0x4020f8d4fc08cfab, a1: 0xc03d0f3afec38c70, a2: 0xc04307a5390ade6f, u: [28, 29, 30]}
    run: fmsub.fd a0, a1, u#4, ->a3
