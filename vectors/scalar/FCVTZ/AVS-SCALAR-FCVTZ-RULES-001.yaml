id: AVS-SCALAR-FCVTZ-RULES-001
summary: "FCVTZ: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVTZ
origin: avs fill, with the model's results
run: fcvtz.fd2s1 a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xbff0000000000000, a1: -91}
  expect: {a1: -1}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbb997ecfa00d42f5, GLOBAL_PTR: 0xec48dc0ea97d7e0f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x65b9ead196c45222, ETEMP_ACR0: 0x21dd7150bc258344, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x4007f6d36d9a6460, a0: 0x41400000, a1: 0x3f800000, a2: 0x41535cf3, a3: 0xbff0000000000000, a4: 0xc0dba46a, a5: 0xbff0000000000000, a6: 0x3ffb46c6edc79cd2, a7: 0x3ff0000000000000, ra: 0xc2601665, s0: 0x3f800000}
    run: |
      fcvtz.fd2uw sp, ->s2
      fcvtz.fs2u4 a0, ->s3
      fcvtz.fs2bool a1, ->s4
      fcvtz.fs2sh a2, ->s5
      fcvtz.fd2s2 a3, ->s6
      fcvtz.fs2sh a4, ->s7
      fcvtz.fd2s1 a5, ->s8
      fcvtz.fd2ub a6, ->x0
      fcvtz.fd2u2 a7, ->x1
      fcvtz.fs2sb ra, ->x2
      fcvtz.fs2u1 s0, ->x3
    expect: {s2: 2, s3: 12, s4: 1, s5: 13, s6: -1, s7: -6, s8: -1, x0: 1, x1: 1, x2: -56, x3: 1, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x401c893280a9aa18, s2: 0x4008000000000000, s3: 0xc21e4be6, s4: 0xc04f6bb944c05aec, s5: 0xbff0000000000000, s6: 0xbff0000000000000, s7: 0x3fb17635, s8: 0x4024000000000000, x0: 0x3ff502f87aa6687f, x1: 0x3ffc75cbb3cff6b3, x2: 0x400ebc17}
    run: |
      fcvtz.fd2uh s1, ->sp
      fcvtz.fd2u2 s2, ->a0
      fcvtz.fs2sd s3, ->a1
      fcvtz.fd2sb s4, ->a2
      fcvtz.fd2s1 s5, ->a3
      fcvtz.fd2s1 s6, ->a4
      fcvtz.fs2sh s7, ->a5
      fcvtz.fd2u4 s8, ->a6
      fcvtz.fd2uw x0, ->a7
      fcvtz.fd2sw x1, ->ra
      fcvtz.fs2ud x2, ->s0
    expect: {sp: 7, a0: 3, a1: -39, a2: -62, a3: -1, a4: -1, a5: 1, a6: 10, a7: 1, ra: 1, s0: 2, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3ff0000000000000, x3: 0x40f195c5, t: [0x400a81e9b138a18f, 0xc1000000, 0x40400000, 0x402841e9], u: [0x3ff0000000000000, 0xbf800000, 0x40258887a6922c89, 0xbff0000000000000]}
    run: |
      fcvtz.fs2ub x3, ->s1
      fcvtz.fd2u1 sp, ->s2
      fcvtz.fd2sw t#1, ->s3
      fcvtz.fs2s4 t#2, ->s4
      fcvtz.fs2u2 t#3, ->s5
      fcvtz.fs2sh t#4, ->s6
      fcvtz.fd2u2 u#1, ->s7
      fcvtz.fs2s1 u#2, ->s8
      fcvtz.fd2sh u#3, ->x0
      fcvtz.fd2s1 u#4, ->x1
    expect: {s1: 7, s2: 1, s3: 3, s4: -8, s5: 3, s6: 2, s7: 1, s8: -1, x0: 10, x1: -1, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x400f111eb533fbf2]}
    run: "(fcvtz.fd2ud t#1, ->t)*2"
    expect: {t: [0, 3, 0x400f111eb533fbf2], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x402ebaf9]}
    run: fcvtz.fs2ub t#4, ->t
    expect: {t: [2, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x3ff0dcf254d0f66f]}
    run: "(fcvtz.fd2ub u#1, ->u)*2"
    expect: {u: [0, 1, 0x3ff0dcf254d0f66f], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x40000000]}
    run: fcvtz.fs2u2 u#4, ->u
    expect: {u: [2, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x40209c729a12898b, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvtz.fd2ud t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvtz.fd2ud t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvtz.fd2ud t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvtz.fd2ud t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvtz.fd2ud u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvtz.fd2ud u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvtz.fd2ud u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvtz.fd2ud u#4, ->a1
