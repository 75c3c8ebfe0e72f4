id: AVS-SCALAR-FCVT-RULES-001
summary: "FCVT: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVT
origin: avs fill, with the model's results
run: fcvt.fs2fs a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xc0e90fc6, a1: -91}
  expect: {a1: 0xc0e90fc6}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x84518e468ba9624c, GLOBAL_PTR: 0x562812ef0fa28c5f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x25a77b6be3caa8e0, ETEMP_ACR0: 0xd45d1d47de695809, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0xc03823a3d986d278, a0: 0x425d9679, a1: 0xc0036dd9cb05e636, a2: 0xc01a09e1db3b9980, a3: 0xc02c9f74bed786dc, a4: 0xc0289722, a5: 0xc01e112f3e0f2a2b, a6: 0x402bb4df16f47eea, a7: 0x3ff100c6fd827506, ra: 0xbf1afc98, s0: 0xc0431ab292fc3dac}
    run: |
      fcvt.fd2fs sp, ->s2
      fcvt.fs2fd a0, ->s3
      fcvt.fd2fs a1, ->s4
      fcvt.fd2fd a2, ->s5
      fcvt.fd2fs a3, ->s6
      fcvt.fs2fs a4, ->s7
      fcvt.fd2fd a5, ->s8
      fcvt.fd2fs a6, ->x0
      fcvt.fd2fd a7, ->x1
      fcvt.fs2fs ra, ->x2
      fcvt.fd2fs s0, ->x3
    expect: {s2: 0xc1c11d1f, s3: 0x404bb2cf20000000, s4: 0xc01b6ece, s5: 0xc01a09e1db3b9980, s6: 0xc164fba6, s7: 0xc0289722, s8: 0xc01e112f3e0f2a2b, x0: 0x415da6f9, x1: 0x3ff100c6fd827506, x2: 0xbf1afc98, x3: 0xc218d595, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x4033480d178ba93a, s2: 0xc0495cb4c7221aad, s3: 0x41bcb68c, s4: 0x3f445e2a, s5: 0x40251f94d2f67e95, s6: 0x3ffc0b8088ab4d60, s7: 0x40bbb172, s8: 0x3fb3107c, x0: 0x4029c140e0f118af, x1: 0x4047bbedf8420eda, x2: 0x40e1c551}
    run: |
      fcvt.fd2fd s1, ->sp
      fcvt.fd2fs s2, ->a0
      fcvt.fs2fd s3, ->a1
      fcvt.fs2fs s4, ->a2
      fcvt.fd2fd s5, ->a3
      fcvt.fd2fd s6, ->a4
      fcvt.fs2fs s7, ->a5
      fcvt.fs2fd s8, ->a6
      fcvt.fd2fs x0, ->a7
      fcvt.fd2fs x1, ->ra
      fcvt.fs2fd x2, ->s0
    expect: {sp: 0x4033480d178ba93a, a0: 0xc24ae5a6, a1: 0x403796d180000000, a2: 0x3f445e2a, a3: 0x40251f94d2f67e95, a4: 0x3ffc0b8088ab4d60, a5: 0x40bbb172, a6: 0x3ff6620f80000000, a7: 0x414e0a07, ra: 0x423ddf70, s0: 0x401c38aa20000000, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x4029fe82, x3: 0xc04e617e7ac4a3ba, t: [0xc0025fb47654e007, 0x4183546f, 0xbf5ace2d, 0x4033e161052298a2], u: [0x402d0b0e6c956d5b, 0x3ff306db, 0x3f418157, 0x4153b872]}
    run: |
      fcvt.fd2fs x3, ->s1
      fcvt.fs2fd sp, ->s2
      fcvt.fd2fs t#1, ->s3
      fcvt.fs2fd t#2, ->s4
      fcvt.fs2fd t#3, ->s5
      fcvt.fd2fs t#4, ->s6
      fcvt.fd2fs u#1, ->s7
      fcvt.fs2fs u#2, ->s8
      fcvt.fs2fd u#3, ->x0
      fcvt.fs2fs u#4, ->x1
    expect: {s1: 0xc2730bf4, s2: 0x40053fd040000000, s3: 0xc012fda4, s4: 0x40306a8de0000000, s5: 0xbfeb59c5a0000000, s6: 0x419f0b08, s7: 0x41685873, s8: 0x3ff306db, x0: 0x3fe8302ae0000000, x1: 0x4153b872, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x403ef117918dc77e]}
    run: "(fcvt.fd2fd t#1, ->t)*2"
    expect: {t: [0x403ef117918dc77e, 0x403ef117918dc77e, 0x403ef117918dc77e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4021e693517a3c12]}
    run: fcvt.fd2fs t#4, ->t
    expect: {t: [0x410f349b, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0xc12fb1ca]}
    run: "(fcvt.fs2fd u#1, ->u)*2"
    expect: {u: [0x4000000000000000, 0xc025f63940000000, 0xc12fb1ca]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc02362fe9f80b047]}
    run: fcvt.fd2fd u#4, ->u
    expect: {u: [0xc02362fe9f80b047, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xbfe7e0f1, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvt.fs2fd t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvt.fs2fd t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvt.fs2fd t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvt.fs2fd t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvt.fs2fd u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvt.fs2fd u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvt.fs2fd u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvt.fs2fd u#4, ->a1
