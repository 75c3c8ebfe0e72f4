id: AVS-SCALAR-FCVTP-RULES-001
summary: "FCVTP: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVTP
origin: avs fill, with the model's results
run: fcvtp.fs2uw a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x4086d437, a1: -91}
  expect: {a1: 5, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 5}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe84533cf02a5e9d3, GLOBAL_PTR: 0x527558dff8c5cf59}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8c0079c0118a7f5, ETEMP_ACR0: 0x4f050f18531d159a, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x402906052911eede, a0: 0x40a00000, a1: 0x3ff0000000000000, a2: 0x41c6646a, a3: 0xc000000000000000, a4: 0x40093539, a5: 0x40bb5077, a6: 0x41d3a374, a7: 0x400f816ac06bcb39, ra: 0x4161cfaa, s0: 0x3f800000}
    run: |
      fcvtp.fd2uw sp, ->s2
      fcvtp.fs2u4 a0, ->s3
      fcvtp.fd2bool a1, ->s4
      fcvtp.fs2sh a2, ->s5
      fcvtp.fd2s2 a3, ->s6
      fcvtp.fs2sh a4, ->s7
      fcvtp.fs2sd a5, ->s8
      fcvtp.fs2uh a6, ->x0
      fcvtp.fd2ub a7, ->x1
      fcvtp.fs2ub ra, ->x2
      fcvtp.fs2bool s0, ->x3
    expect: {s2: 13, s3: 5, s4: 1, s5: 25, s6: -2, s7: 3, s8: 6, x0: 27, x1: 4, x2: 15, x3: 1, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x40410fe098baedd9, s2: 0x4000000000000000, s3: 0xc1a8ebb1, s4: 0xc1c8f65a, s5: 0xbff0000000000000, s6: 0x4010000000000000, s7: 0xc0a00000, s8: 0x4018000000000000, x0: 0x3fa84c52, x1: 0x400b76d410cc6f21, x2: 0x3f210c7b}
    run: |
      fcvtp.fd2uh s1, ->sp
      fcvtp.fd2u2 s2, ->a0
      fcvtp.fs2sd s3, ->a1
      fcvtp.fs2sb s4, ->a2
      fcvtp.fd2s1 s5, ->a3
      fcvtp.fd2u4 s6, ->a4
      fcvtp.fs2s4 s7, ->a5
      fcvtp.fd2s4 s8, ->a6
      fcvtp.fs2sd x0, ->a7
      fcvtp.fd2uh x1, ->ra
      fcvtp.fs2ud x2, ->s0
    expect: {sp: 35, a0: 2, a1: -21, a2: -25, a3: -1, a4: 4, a5: -5, a6: 6, a7: 2, ra: 4, s0: 1, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3f800000, x3: 0x3f2191ca, t: [0xc045feef97cc12e0, 0xbf800000, 0x3fffc553, 0x3ff0000000000000], u: [0x4026000000000000, 0xbf800000, 0xc04ce5622715b4fc, 0x40400a59dcc3d2d6]}
    run: |
      fcvtp.fs2ub x3, ->s1
      fcvtp.fs2u1 sp, ->s2
      fcvtp.fd2sw t#1, ->s3
      fcvtp.fs2s4 t#2, ->s4
      fcvtp.fs2ud t#3, ->s5
      fcvtp.fd2bool t#4, ->s6
      fcvtp.fd2u4 u#1, ->s7
      fcvtp.fs2s2 u#2, ->s8
      fcvtp.fd2sd u#3, ->x0
      fcvtp.fd2sw u#4, ->x1
    expect: {s1: 1, s2: 1, s3: -43, s4: -1, s5: 2, s6: 1, s7: 11, s8: -1, x0: -57, x1: 33, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc000000000000000]}
    run: "(fcvtp.fd2s2 t#1, ->t)*2"
    expect:
    - {t: [0xfffffffffffffffe ignoring 0x1, -2, 0xc000000000000000], flags: invalid}
    - {t: [0x0 ignoring 0x1, -2, 0xc000000000000000], flags: invalid}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4018000000000000]}
    run: fcvtp.fd2u4 t#4, ->t
    expect: {t: [6, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x402e000000000000]}
    run: "(fcvtp.fd2u4 u#1, ->u)*2"
    expect: {u: [1, 15, 0x402e000000000000], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbff0000000000000]}
    run: fcvtp.fd2s1 u#4, ->u
    expect: {u: [-1, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x400e58a19dc68ecb, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvtp.fd2sw t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvtp.fd2sw t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvtp.fd2sw t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvtp.fd2sw t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvtp.fd2sw u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvtp.fd2sw u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvtp.fd2sw u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvtp.fd2sw u#4, ->a1
