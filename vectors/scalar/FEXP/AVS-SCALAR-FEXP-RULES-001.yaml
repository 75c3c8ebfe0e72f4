id: AVS-SCALAR-FEXP-RULES-001
summary: "FEXP: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FEXP
origin: avs fill, with the model's results
run: fexp.fd a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x408f400000000000, a1: -91}
  expect: {a1: 0x7ff0000000000000, flags: overflow inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 0x7ff0000000000000}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9b097fd5936812c7, GLOBAL_PTR: 0xcfb8dea2fb98ada3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64a40993055a60c3, ETEMP_ACR0: 0x926443c815231a3d, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x408f400000000000, a0: 0x447a0000, a1: 0x7fc00001, a2: 0x7f800000, a3: 0x7ff0000000000000, a4: 0x7fc00001, a5: 0x7ff8000000000001, a6: 0x7ff8000000000001, a7: 0x7ff0000000000000, ra: 0x447a0000, s0: 0x447a0000}
    run: |
      fexp.fd sp, ->s2
      fexp.fs a0, ->s3
      fexp.fs a1, ->s4
      fexp.fs a2, ->s5
      fexp.fd a3, ->s6
      fexp.fs a4, ->s7
      fexp.fd a5, ->s8
      fexp.fd a6, ->x0
      fexp.fd a7, ->x1
      fexp.fs ra, ->x2
      fexp.fs s0, ->x3
    expect: {s2: 0x7ff0000000000000, s3: 0x7f800000, s4: 0x7fc00000, s5: 0x7f800000, s6: 0x7ff0000000000000, s7: 0x7fc00000, s8: 0x7ff8000000000000, x0: 0x7ff8000000000000, x1: 0x7ff0000000000000, x2: 0x7f800000, x3: 0x7f800000, flags: overflow inexact}
  - name: turns 11 to 21
    given: {s1: 0x7f800000, s2: 0x7ff0000000000000, s3: 0x7f800000, s4: 0x7fc00001, s5: 0x7ff0000000000000, s6: 0x7ff0000000000000, s7: 0x7fc00001, s8: 0x447a0000, x0: 0x7ff0000000000000, x1: 0x7ff8000000000001, x2: 0x7fc00001}
    run: |
      fexp.fs s1, ->sp
      fexp.fd s2, ->a0
      fexp.fs s3, ->a1
      fexp.fs s4, ->a2
      fexp.fd s5, ->a3
      fexp.fd s6, ->a4
      fexp.fs s7, ->a5
      fexp.fs s8, ->a6
      fexp.fd x0, ->a7
      fexp.fd x1, ->ra
      fexp.fs x2, ->s0
    expect: {sp: 0x7f800000, a0: 0x7ff0000000000000, a1: 0x7f800000, a2: 0x7fc00000, a3: 0x7ff0000000000000, a4: 0x7ff0000000000000, a5: 0x7fc00000, a6: 0x7f800000, a7: 0x7ff0000000000000, ra: 0x7ff8000000000000, s0: 0x7fc00000, flags: overflow inexact}
  - name: turns 22 to 31
    given: {sp: 0x7fc00001, x3: 0x7ff0000000000000, t: [0x7ff0000000000000, 0x447a0000, 0x7ff8000000000001, 0x7ff0000000000000], u: [0x7ff8000000000001, 0x7f800000, 0x447a0000, 0x447a0000]}
    run: |
      fexp.fd x3, ->s1
      fexp.fs sp, ->s2
      fexp.fd t#1, ->s3
      fexp.fs t#2, ->s4
      fexp.fd t#3, ->s5
      fexp.fd t#4, ->s6
      fexp.fd u#1, ->s7
      fexp.fs u#2, ->s8
      fexp.fs u#3, ->x0
      fexp.fs u#4, ->x1
    expect: {s1: 0x7ff0000000000000, s2: 0x7fc00000, s3: 0x7ff0000000000000, s4: 0x7f800000, s5: 0x7ff8000000000000, s6: 0x7ff0000000000000, s7: 0x7ff8000000000000, s8: 0x7f800000, x0: 0x7f800000, x1: 0x7f800000, flags: overflow inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x7f800000]}
    run: "(fexp.fs t#1, ->t)*2"
    expect: {t: [0x7f800000, 0x7f800000, 0x7f800000]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7ff0000000000000]}
    run: fexp.fd t#4, ->t
    expect: {t: [0x7ff0000000000000, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x408f400000000000]}
    run: "(fexp.fd u#1, ->u)*2"
    expect: {u: [0x7ff0000000000000, 0x7ff0000000000000, 0x408f400000000000], flags: overflow inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7ff8000000000001]}
    run: fexp.fd u#4, ->u
    expect: {u: [0x7ff8000000000000, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x7ff0000000000000, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fexp.fd t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fexp.fd t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fexp.fd t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fexp.fd t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fexp.fd u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fexp.fd u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fexp.fd u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fexp.fd u#4, ->a1
