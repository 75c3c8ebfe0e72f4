id: AVS-SCALAR-FCVTM-RULES-001
summary: "FCVTM: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVTM
origin: avs fill, with the model's results
run: fcvtm.fs2uw a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x422186dd, a1: -91}
  expect: {a1: 40, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 40}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2bf22fe696cf171a, GLOBAL_PTR: 0x3ddbf839140e4263}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc433c741c0b532be, ETEMP_ACR0: 0x4eccfcecf02f8334, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x4044ebd55789f9f9, a0: 0x41200000, a1: 0x3f800000, a2: 0x406ae9b1, a3: 0xbff0000000000000, a4: 0x40400000, a5: 0x3f800000, a6: 0x400e6669b648886c, a7: 0x4042cbfe938047b0, ra: 0xc17df9af, s0: 0x40181ed8c563dd7d}
    run: |
      fcvtm.fd2uw sp, ->s2
      fcvtm.fs2u4 a0, ->s3
      fcvtm.fs2bool a1, ->s4
      fcvtm.fs2sh a2, ->s5
      fcvtm.fd2s2 a3, ->s6
      fcvtm.fs2u4 a4, ->s7
      fcvtm.fs2u1 a5, ->s8
      fcvtm.fd2sw a6, ->x0
      fcvtm.fd2uw a7, ->x1
      fcvtm.fs2sw ra, ->x2
      fcvtm.fd2uh s0, ->x3
    expect: {s2: 41, s3: 10, s4: 1, s5: 3, s6: -1, s7: 3, s8: 1, x0: 3, x1: 37, x2: -16, x3: 6, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x40e8cd6b, s2: 0x4000000000000000, s3: 0x3f895844, s4: 0xbfd1b80a, s5: 0xbff0000000000000, s6: 0x3ff0000000000000, s7: 0x3fd8f07e, s8: 0x3f800000, x0: 0x4008000000000000, x1: 0x4010bebf603867a3, x2: 0x41e30ec5}
    run: |
      fcvtm.fs2uh s1, ->sp
      fcvtm.fd2u2 s2, ->a0
      fcvtm.fs2sd s3, ->a1
      fcvtm.fs2sb s4, ->a2
      fcvtm.fd2s1 s5, ->a3
      fcvtm.fd2u1 s6, ->a4
      fcvtm.fs2sd s7, ->a5
      fcvtm.fs2u2 s8, ->a6
      fcvtm.fd2u2 x0, ->a7
      fcvtm.fd2sb x1, ->ra
      fcvtm.fs2ud x2, ->s0
    expect: {sp: 7, a0: 2, a1: 1, a2: -2, a3: -1, a4: 1, a5: 1, a6: 1, a7: 3, ra: 4, s0: 28, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3f800000, x3: 0x402bf3a6b5f4d259, t: [0x400b3c25aeb1fb3a, 0x40a00000, 0xbff0000000000000, 0x3f800000], u: [0x3ff0000000000000, 0xc166c94b, 0x40474af90513f53f, 0x40279658ddf1fbf4]}
    run: |
      fcvtm.fd2ub x3, ->s1
      fcvtm.fs2u1 sp, ->s2
      fcvtm.fd2sw t#1, ->s3
      fcvtm.fs2s4 t#2, ->s4
      fcvtm.fd2s1 t#3, ->s5
      fcvtm.fs2u1 t#4, ->s6
      fcvtm.fd2u1 u#1, ->s7
      fcvtm.fs2sh u#2, ->s8
      fcvtm.fd2ub u#3, ->x0
      fcvtm.fd2ub u#4, ->x1
    expect: {s1: 13, s2: 1, s3: 3, s4: 5, s5: -1, s6: 1, s7: 1, s8: -15, x0: 46, x1: 11, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc00aaf036dedbfb6]}
    run: "(fcvtm.fd2sb t#1, ->t)*2"
    expect:
    - {t: [0xffffffffffffff80 ignoring 0x7f, -4, 0xc00aaf036dedbfb6], flags: invalid inexact}
    - {t: [0x0 ignoring 0x7f, -4, 0xc00aaf036dedbfb6], flags: invalid inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc1e9c102]}
    run: fcvtm.fs2sw t#4, ->t
    expect: {t: [-30, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x3fed0f42]}
    run: "(fcvtm.fs2sb u#1, ->u)*2"
    expect: {u: [0, 1, 0x3fed0f42], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x421eb80c]}
    run: fcvtm.fs2sw u#4, ->u
    expect: {u: [39, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x401aa57dcd2a7070, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvtm.fd2uw t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvtm.fd2uw t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvtm.fd2uw t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvtm.fd2uw t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvtm.fd2uw u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvtm.fd2uw u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvtm.fd2uw u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvtm.fd2uw u#4, ->a1
