id: AVS-SCALAR-FMUL-RULES-001
summary: "FMUL: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FMUL
origin: avs fill, with the model's results
run: fmul.fs a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x41b8710b, a1: 0xc0202cc1, a2: -91}
  expect: {a2: 0xc266cdcb, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a2: 0xc266cdcb}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6b88214898c0699e, GLOBAL_PTR: 0xf000a25849387f35}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9742c0a68bfd142d, ETEMP_ACR0: 0x3a823cd82bc369dd, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 6
    given: {sp: 0xbff3bab1f01058dd, a0: 0xc1c870f7, a1: 0xc012759e14ab65fe, a2: 0x40564cea, a3: 0xc013d06e871b3fae, a4: 0xbf06c121, a5: 0x3f18b8a5, a7: 0x404c1d84fdc444f9, ra: 0x3f8f0ec6, s0: 0xc03d851f008d71af, s1: 0xc22c554c, s2: 0x401954ef91271efe, s3: 0xc0f32514, s4: 0xbfee61c2}
    run: fmul.fd sp, a7, ->s6; fmul.fs a0, ra, ->s7; fmul.fd a1, s0, ->s8; fmul.fs a2, s1, ->x0; fmul.fd a3, s2, ->x1; fmul.fs a4, s3, ->x2; fmul.fs a5, s4, ->x3
    expect: {s6: 0xc051558ee1e2ebaf, s7: 0xc1e00556, s8: 0x40610761fe03f8a9, x0: 0xc3104314, x1: 0xc03f5edba49440cc, x2: 0x407ff9ae, x3: 0xbf8e35fb, flags: inexact}
  - name: turns 7 to 13
    given: {a6: 0x4019e68018f8a615, a7: 0x3fe9658acc82a5c3, ra: 0xc21546cf, s0: 0xbf1afd65, s1: 0xc09cc534, s2: 0x4026279b7c7fccc8, s3: 0xc0e9dee3, s5: 0x3ff393e1536284ed, s6: 0x40259d7e4a3fa276, s7: 0x406370a1, s8: 0xc271f472, x0: 0x4217b93e, x1: 0xc00bf85183da9e08, x2: 0x3f646752}
    run: fmul.fd a6, s5, ->sp; fmul.fd a7, s6, ->a0; fmul.fs ra, s7, ->a1; fmul.fs s0, s8, ->a2; fmul.fs s1, x0, ->a3; fmul.fd s2, x1, ->a4; fmul.fs s3, x2, ->a5
    expect: {sp: 0x401fb11a96f14457, a0: 0x402127a181f0f4da, a1: 0xc3049f76, a2: 0x42127c8b, a3: 0xc339d384, a4: 0xc0435d56959bc621, a5: 0xc0d0a8e6, flags: inexact}
  - name: turns 14 to 20
    given: {sp: 0xc0469c6ebe783279, a0: 0x40194eafd4f010d5, a1: 0xbfbbaeab, a2: 0xbf48de61, a3: 0xc00520895b4130d9, a4: 0x4038fbfbe2091fd7, s4: 0x408820f4, s5: 0xc0472051d76dcfa7, s6: 0x401b72e4d2e6f875, s7: 0xc1974ecc, s8: 0xbfceed46, x0: 0xc01f9ed818093a5d, x1: 0xc04b7e5c1de7d590, x3: 0xc1eec0dc}
    run: fmul.fs s4, x3, ->a6; fmul.fd s5, sp, ->a7; fmul.fd s6, a0, ->ra; fmul.fs s7, a1, ->s0; fmul.fs s8, a2, ->s1; fmul.fd x0, a3, ->s2; fmul.fd x1, a4, ->s3
    expect: {a6: 0xc2fdea61, a7: 0x40a05745dbd5ce3d, ra: 0x4045b541a580fe92, s0: 0x41dddb97, s1: 0x3fa25d1f, s2: 0x4034e06462175fdf, s3: 0xc0957744a24f3eaa, flags: inexact}
  - name: turns 21 to 24
    given: {sp: 0x4014736c340d1b7f, a5: 0x404b4c7a, a6: 0x3ff706c9d8e3ded8, a7: 0x404fa8bf2d42327c, x2: 0x4211e596, x3: 0xc0289d9ad123b97a, t: [0xbfe39c5c69af53c8, 0x400c7f0dae472c21]}
    run: fmul.fs x2, a5, ->s4; fmul.fd x3, a6, ->s5; fmul.fd sp, a7, ->s6; fmul.fd t#1, t#2, ->s7
    expect: {s4: 0x42e7b947, s5: 0xc031b6801824741c, s6: 0x40743ba8f8586c9e, s7: 0xc00176adcd90388a, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x4236bde5, 0x40811c01]}
    run: fmul.fs t#2, t#3, ->s8
    expect: {s8: 0x4338535c, flags: inexact}
  - name: turns 26
    given: {t: [24, 25, 0x42134073, 0xbf311a77]}
    run: fmul.fs t#3, t#4, ->x0
    expect: {x0: 0xc1cbbd91, flags: inexact}
  - name: turns 27
    given: {t: [24, 25, 26, 0x404bd0f679390318], u: [0xc00235695c4bc072]}
    run: fmul.fd t#4, u#1, ->x1
    expect: {x1: 0xc05fa7f0a498672a, flags: inexact}
  - name: turns 28
    given: {u: [0x4044cee8ed2b6920, 0xc049a6fa50fcf8c8]}
    run: fmul.fd u#1, u#2, ->x2
    expect: {x2: 0xc0a0ae3a16bdbdb6, flags: inexact}
  - name: turns 29
    given: {u: [28, 0x4156b6a0, 0xc1ff7c8c]}
    run: fmul.fs u#2, u#3, ->x3
    expect: {x3: 0xc3d6485f, flags: inexact}
  - name: turns 30
    given: {u: [28, 29, 0xc019edce, 0xbfc7c983]}
    run: fmul.fs u#3, u#4, ->sp
    expect: {sp: 0x4070420b, flags: inexact}
  - name: turns 31
    given: {t: [0xc07ad6e3], u: [28, 29, 30, 0x40aeb301]}
    run: fmul.fs u#4, t#1, ->a0
    expect: {a0: 0xc1ab2d74, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc1211db2]}
    run: "(fmul.fs t#1, t#1, ->t)*2"
    expect: {t: [0x4620a7bb, 0x42caccbb, 0xc1211db2], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc025524833d35751]}
    run: fmul.fd t#4, t#4, ->t
    expect: {t: [0x405c69a4ad63ce8a, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0xc042d6ee]}
    run: "(fmul.fs u#1, u#1, ->u)*2"
    expect: {u: [0x42abcc5a, 0x41144a75, 0xc042d6ee], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc1bfb6c5]}
    run: fmul.fs u#4, u#4, ->u
    expect: {u: [0x440f923c, 28, 29, 30], flags: inexact}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xbf5840c1}
    run: fmul.fs x3, x3, ->x3
    expect: {x3: 0x3f36ad56, flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xbfff600faddaed7e, a1: 0x40153d9cd87962bb, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fmul.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fmul.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fmul.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fmul.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fmul.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fmul.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fmul.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fmul.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x40229322, a1: 0xc1b36a31, u: [28, 29, 30, 31]}
    run: fmul.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x40229322, a1: 0xc1b36a31, t: [24]}
    run: fmul.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x40229322, a1: 0xc1b36a31, t: [24, 25]}
    run: fmul.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x40229322, a1: 0xc1b36a31, t: [24, 25, 26]}
    run: fmul.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x40229322, a1: 0xc1b36a31, t: [24, 25, 26, 27]}
    run: fmul.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x40229322, a1: 0xc1b36a31, u: [28]}
    run: fmul.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x40229322, a1: 0xc1b36a31, u: [28, 29]}
    run: fmul.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x40229322, a1: 0xc1b36a31, u: [28, 29, 30]}
    run: fmul.fs a0, u#4, ->a2
