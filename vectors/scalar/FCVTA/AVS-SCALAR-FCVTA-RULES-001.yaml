id: AVS-SCALAR-FCVTA-RULES-001
summary: "FCVTA: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVTA
origin: avs fill, with the model's results
run: fcvta.fs2u4 a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x41600000, a1: -91}
  expect: {a1: 14}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb3785f996e6b6321, GLOBAL_PTR: 0x7425e7fd0de5f70c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9d0708e3d17f8d4e, ETEMP_ACR0: 0x197a7d8f13e83993, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x400b01199fe88faa, a0: 0x40800000, a1: 0x3f800000, a2: 0x400918cee5d78f0b, a3: 0x3ff0000000000000, a4: 0x3f800000, a5: 0x4009ddea65c13ce6, a6: 0xc0478c16e6d8990c, a7: 0xc000000000000000, ra: 0x3ff81adf, s0: 0x40498e60f6306091}
    run: |
      fcvta.fd2uw sp, ->s2
      fcvta.fs2u4 a0, ->s3
      fcvta.fs2bool a1, ->s4
      fcvta.fd2sh a2, ->s5
      fcvta.fd2s2 a3, ->s6
      fcvta.fs2u1 a4, ->s7
      fcvta.fd2sd a5, ->s8
      fcvta.fd2sw a6, ->x0
      fcvta.fd2s4 a7, ->x1
      fcvta.fs2uh ra, ->x2
      fcvta.fd2ub s0, ->x3
    expect: {s2: 3, s3: 4, s4: 1, s5: 3, s6: 1, s7: 1, s8: 3, x0: -47, x1: -2, x2: 2, x3: 51, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x3ff7126cc98cc161, s2: 0x4008000000000000, s3: 0xc1170327, s4: 0x40addb28, s5: 0xbf800000, s6: 0x403502c9c6484fbc, s7: 0x3f800000, s8: 0xc0308d238837cafd, x0: 0x4239e44a, x1: 0x403ba97250f71921, x2: 0x40e432f1}
    run: |
      fcvta.fd2uh s1, ->sp
      fcvta.fd2u2 s2, ->a0
      fcvta.fs2sd s3, ->a1
      fcvta.fs2sb s4, ->a2
      fcvta.fs2s1 s5, ->a3
      fcvta.fd2uw s6, ->a4
      fcvta.fs2u2 s7, ->a5
      fcvta.fd2sw s8, ->a6
      fcvta.fs2uw x0, ->a7
      fcvta.fd2ub x1, ->ra
      fcvta.fs2ud x2, ->s0
    expect: {sp: 1, a0: 3, a1: -9, a2: 5, a3: -1, a4: 21, a5: 1, a6: -17, a7: 46, ra: 28, s0: 7, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3f800000, x3: 0x3ffe3b43a571cf2c, t: [0xc040d4a7e62ef479, 0x40400000, 0x3ff82f8bfcf1de49, 0x4000000000000000], u: [0x40328ff1a91c3dfd, 0xc097eede, 0x424b431d, 0x40206839f01ecc80]}
    run: |
      fcvta.fd2ub x3, ->s1
      fcvta.fs2u1 sp, ->s2
      fcvta.fd2sw t#1, ->s3
      fcvta.fs2s4 t#2, ->s4
      fcvta.fd2ud t#3, ->s5
      fcvta.fd2u2 t#4, ->s6
      fcvta.fd2ub u#1, ->s7
      fcvta.fs2sb u#2, ->s8
      fcvta.fs2uh u#3, ->x0
      fcvta.fd2ub u#4, ->x1
    expect: {s1: 2, s2: 1, s3: -34, s4: 3, s5: 2, s6: 2, s7: 19, s8: -5, x0: 51, x1: 8, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x41b9bbdc]}
    run: "(fcvta.fs2uw t#1, ->t)*2"
    expect: {t: [0, 23, 0x41b9bbdc], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc020000000000000]}
    run: fcvta.fd2s4 t#4, ->t
    expect: {t: [-8, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3fe4ca00609b1b2c]}
    run: "(fcvta.fd2uw u#1, ->u)*2"
    expect: {u: [0, 1, 0x3fe4ca00609b1b2c], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc000000000000000]}
    run: fcvta.fd2s4 u#4, ->u
    expect: {u: [-2, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xc0c00000, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvta.fs2s4 t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvta.fs2s4 t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvta.fs2s4 t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvta.fs2s4 t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvta.fs2s4 u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvta.fs2s4 u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvta.fs2s4 u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvta.fs2s4 u#4, ->a1
