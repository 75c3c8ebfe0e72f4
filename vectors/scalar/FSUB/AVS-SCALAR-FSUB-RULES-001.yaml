id: AVS-SCALAR-FSUB-RULES-001
summary: "FSUB: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FSUB
origin: avs fill, with the model's results
run: fsub.fs a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x4158c686, a1: 0xbf1b6feb, a2: -91}
  expect: {a2: 0x41627d85, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a2: 0x41627d85}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa39d821db14060c2, GLOBAL_PTR: 0x7f4b0f882c46d976}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa8f92a9234405684, ETEMP_ACR0: 0x654b8497d1769c33, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 6
    given: {sp: 0xbffb6993628a02b5, a0: 0x40acf991, a1: 0xc0e09620, a2: 0xbfe07ecbdf1f2388, a3: 0x404c4a0b0dcc1d17, a4: 0x3f50bcb9, a5: 0xc259d580, a7: 0x3ff5caaf78c56d39, ra: 0x3f32881a, s0: 0xc068fdc1, s1: 0xbfff9fda3958560a, s2: 0x3fe927629ad52133, s3: 0x3f3b172f, s4: 0xbf0a77d5}
    run: fsub.fd sp, a7, ->s6; fsub.fs a0, ra, ->s7; fsub.fs a1, s0, ->s8; fsub.fd a2, s1, ->x0; fsub.fd a3, s2, ->x1; fsub.fs a4, s3, ->x2; fsub.fs a5, s4, ->x3
    expect: {s6: 0xc0089a216da7b7f7, s7: 0x4096a88e, s8: 0xc0582e7f, x0: 0x3ff7607449c8c446, x1: 0x404be56d8360c892, x2: 0x3dad2c50, x3: 0xc257aba1, flags: inexact}
  - name: turns 7 to 13
    given: {a6: 0xc0167ae011364549, a7: 0x4017f2d0f72ee8ed, ra: 0x413d8906, s0: 0x3fd9ad15, s1: 0x3ff19f797ba4db48, s2: 0x3fe4cb7fbed46eb1, s3: 0x40e384d4, s5: 0xc01be59ccc394aec, s6: 0x401ff7df71d36515, s7: 0x40994ae3, s8: 0x425c4f14, x0: 0xc01925f03815224b, x1: 0x4018fd75c749c81f, x2: 0xc147da5e}
    run: fsub.fd a6, s5, ->sp; fsub.fd a7, s6, ->a0; fsub.fs ra, s7, ->a1; fsub.fs s0, s8, ->a2; fsub.fd s1, x0, ->a3; fsub.fd s2, x1, ->a4; fsub.fs s3, x2, ->a5
    expect: {sp: 0x3ff5aaf2ec0c168c, a0: 0xc0000a1cf548f850, a1: 0x40e1c729, a2: 0xc25581ab, a3: 0x401d8dce96fe591d, a4: 0xc0166405cf6f3a49, a5: 0x419cce64, flags: inexact}
  - name: turns 14 to 20
    given: {sp: 0x40334d532c01d641, a0: 0x4015fd7eb10b0b3a, a1: 0x3f995dcc, a2: 0x3ff3e3f1db8cf058, a3: 0x400ed7c5243ab255, a4: 0xc005894e8a70b5f6, s4: 0xc07f6dfd, s5: 0xc00d6899bd6a199f, s6: 0x40494fbc87e5aaac, s7: 0xbf67735d, s8: 0xc032f7f5c7b68c31, x0: 0x4047c92f82c1c323, x1: 0xc013d93ec3f816cc, x3: 0x3faa2ba1}
    run: fsub.fs s4, x3, ->a6; fsub.fd s5, sp, ->a7; fsub.fd s6, a0, ->ra; fsub.fs s7, a1, ->s0; fsub.fd s8, a2, ->s1; fsub.fd x0, a3, ->s2; fsub.fd x1, a4, ->s3
    expect: {a6: 0xc0aa41e7, a7: 0xc036fa6663af1975, ra: 0x4046900cb1c44945, s0: 0xc0068bbd, s1: 0xc0343634e56f5b36, s2: 0x4045dbb3307e17fe, s3: 0xc002292efd7f77a2, flags: inexact}
  - name: turns 21 to 24
    given: {sp: 0x40050497c5632570, a5: 0x40a5a67e, a6: 0x414167a5, a7: 0x4047d92c9f84a795, x2: 0xc131df80, x3: 0x40665781, t: [0x3feff6a4b550bc04, 0xbff6a7451cdd7967]}
    run: fsub.fs x2, a5, ->s4; fsub.fs x3, a6, ->s5; fsub.fd sp, a7, ->s6; fsub.fd t#1, t#2, ->s7
    expect: {s4: 0xc1825960, s5: 0xc107d1c5, s6: 0xc04688e3232e753e, s7: 0x4003514bbbc2ebb4, flags: inexact}
  - name: turns 25
    given: {t: [24, 0xc1e5449e, 0xc040435a]}
    run: fsub.fs t#2, t#3, ->s8
    expect: {s8: 0xc1cd3c33, flags: inexact}
  - name: turns 26
    given: {t: [24, 25, 0xbff6685f78931861, 0xc04a0c7b94c5678e]}
    run: fsub.fd t#3, t#4, ->x0
    expect: {x0: 0x404959389900cecb, flags: inexact}
  - name: turns 27
    given: {t: [24, 25, 26, 0x40118fd3337792ab], u: [0x3fe7cde96a5606ab]}
    run: fsub.fd t#4, u#1, ->x1
    expect: {x1: 0x400d2c2c0c59a3ab, flags: inexact}
  - name: turns 28
    given: {u: [0x400fc3b69659ec3e, 0xc020d13e2fdc08a0]}
    run: fsub.fd u#1, u#2, ->x2
    expect: {x2: 0x4028c22bd57283b0, flags: inexact}
  - name: turns 29
    given: {u: [28, 0xc12f00bc, 0x41701c8e]}
    run: fsub.fs u#2, u#3, ->x3
    expect: {x3: 0xc1cf8ea5}
  - name: turns 30
    given: {u: [28, 29, 0xc020192d3448ecce, 0xc03c6e9c6312f2df]}
    run: fsub.fd u#3, u#4, ->sp
    expect: {sp: 0x40346205c8ee7c78}
  - name: turns 31
    given: {t: [0xc077ecbd], u: [28, 29, 30, 0x4229e556]}
    run: fsub.fs u#4, t#1, ->a0
    expect: {a0: 0x42396422, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x403645e5]}
    run: "(fsub.fs t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0x403645e5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbfacd5ac]}
    run: fsub.fs t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc0480f5bbeca0d6e]}
    run: "(fsub.fd u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0xc0480f5bbeca0d6e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbf3ab3c6]}
    run: fsub.fs u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x4023501116aa2495}
    run: fsub.fd x3, x3, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xc173d40a, a1: 0xbf73553d, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fsub.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fsub.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fsub.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fsub.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fsub.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fsub.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fsub.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fsub.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, u: [28, 29, 30, 31]}
    run: fsub.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, t: [24]}
    run: fsub.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, t: [24, 25]}
    run: fsub.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, t: [24, 25, 26]}
    run: fsub.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, t: [24, 25, 26, 27]}
    run: fsub.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, u: [28]}
    run: fsub.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, u: [28, 29]}
    run: fsub.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x3fe17574a2a55d36, a1: 0x401319cd9872e4b9, u: [28, 29, 30]}
    run: fsub.fd a0, u#4, ->a2
