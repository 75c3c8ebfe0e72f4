id: AVS-SCALAR-FSQRT-RULES-001
summary: "FSQRT: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FSQRT
origin: avs fill, with the model's results
run: fsqrt.fd a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x40174d4c03f0f857, a1: -91}
  expect: {a1: 0x40034f0fb9840538, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 0x40034f0fb9840538}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa7a93defaf90543e, GLOBAL_PTR: 0xf2df5e3654998f77}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb8ebddc128bc27a2, ETEMP_ACR0: 0x95345fef49deb62, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x40048a6b129695d4, a0: 0x42397e5b, a1: 0x415821c9, a2: 0x419b7321, a3: 0x4046f12430babc67, a4: 0x41af86ca, a5: 0x40356f5de4b24a57, a6: 0x3fe75fe82b9fd5fd, a7: 0x402aafc16df6dbcf, ra: 0x3f45487b, s0: 0x401499f6c9810966}
    run: |
      fsqrt.fd sp, ->s2
      fsqrt.fs a0, ->s3
      fsqrt.fs a1, ->s4
      fsqrt.fs a2, ->s5
      fsqrt.fd a3, ->s6
      fsqrt.fs a4, ->s7
      fsqrt.fd a5, ->s8
      fsqrt.fd a6, ->x0
      fsqrt.fd a7, ->x1
      fsqrt.fs ra, ->x2
      fsqrt.fd s0, ->x3
    expect: {s2: 0x3ff9a34de18ed3e1, s3: 0x40d9e9e4, s4: 0x406b390c, s5: 0x408d0f09, s6: 0x401b185654574dc6, s7: 0x4095e42b, s8: 0x401284e9ae1096ec, x0: 0x3feb5970b3a80a81, x1: 0x400d390683b98645, x2: 0x3f60bb66, x3: 0x400227cfe0b06182, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x404c4f90840ee404, s2: 0x404ae98ba1efd111, s3: 0x41d6bfcd, s4: 0x40229d848f3a1d27, s5: 0x40220a5b, s6: 0x403f60230efd62c5, s7: 0x3ff2a2b1, s8: 0x4022b5f392024c6d, x0: 0x40099814, x1: 0x4035bc6385b7a00a, x2: 0x4057e179}
    run: |
      fsqrt.fd s1, ->sp
      fsqrt.fd s2, ->a0
      fsqrt.fs s3, ->a1
      fsqrt.fd s4, ->a2
      fsqrt.fs s5, ->a3
      fsqrt.fd s6, ->a4
      fsqrt.fs s7, ->a5
      fsqrt.fd s8, ->a6
      fsqrt.fs x0, ->a7
      fsqrt.fd x1, ->ra
      fsqrt.fs x2, ->s0
    expect: {sp: 0x401e195373a27172, a0: 0x401d58998e9e18f9, a1: 0x40a5cb75, a2: 0x400868212519c0b7, a3: 0x3fcbac14, a4: 0x401667d1f62be2ce, a5: 0x3fb03b1f, a6: 0x4008782069da6102, a7: 0x3fbbae48, ra: 0x4012a611b48ede2c, s0: 0x3feb160a, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3fc3c911, x3: 0x4134eb70, t: [0x3ffa7d2401322dab, 0x42033378, 0x4058d4b2, 0x3ff7f645], u: [0x40482c523eb6192e, 0x3f76499b, 0x41157d8d, 0x3f2fa0b4]}
    run: |
      fsqrt.fs x3, ->s1
      fsqrt.fs sp, ->s2
      fsqrt.fd t#1, ->s3
      fsqrt.fs t#2, ->s4
      fsqrt.fs t#3, ->s5
      fsqrt.fs t#4, ->s6
      fsqrt.fd u#1, ->s7
      fsqrt.fs u#2, ->s8
      fsqrt.fs u#3, ->x0
      fsqrt.fs u#4, ->x1
    expect: {s1: 0x405735d1, s2: 0x3f9e4e21, s3: 0x3ff4964069c63cb8, s4: 0x40b744d3, s5: 0x3feb9a53, s6: 0x3fb227a1, s7: 0x401bd005e4cb14e1, s8: 0x3f7b18c8, x0: 0x4043a045, x1: 0x3f540a15, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x406df92b]}
    run: "(fsqrt.fs t#1, ->t)*2"
    expect: {t: [0x3fb1beaf, 0x3ff6d278, 0x406df92b], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3ff27283361017e8]}
    run: fsqrt.fd t#4, ->t
    expect: {t: [0x3ff12e1d518a203a, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x40239a8fc037f741]}
    run: "(fsqrt.fd u#1, ->u)*2"
    expect: {u: [0x3ffc4f7beda771c2, 0x40090bde4daa63b1, 0x40239a8fc037f741], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x402a8ef66f72625e]}
    run: fsqrt.fd u#4, ->u
    expect: {u: [0x400d270c9216d0df, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x401c36a9628813a8, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fsqrt.fd t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fsqrt.fd t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fsqrt.fd t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fsqrt.fd t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fsqrt.fd u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fsqrt.fd u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fsqrt.fd u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fsqrt.fd u#4, ->a1
