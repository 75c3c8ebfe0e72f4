id: AVS-SCALAR-FGES-RULES-001
summary: "FGES: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FGES
origin: avs fill, with the model's results
run: fges.fs a0, a1, ->t; fges.fs a2, a3, ->t; fges.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc09db68d, a1: 0x422da959, a2: -91}
  run: fges.fs a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d101842e0640275, GLOBAL_PTR: 0x72a92e8f23741492}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64e783377ecd0ec7, ETEMP_ACR0: 0xbdec69514d07ac58, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x404c26082cbd57e9, a0: 0x3f0fd2b5, a1: 0xbfc784c8, a2: 0x41b3574e, a3: 0xbfeee5f00dbb40f4, a4: 0xc0e09c28, a5: 0x4042b49457bf52e4, a7: 0x4028d4f2421402c8, ra: 0xbfb77fc0, s0: 0xc0438f2c, s1: 0xc1ae9302, s2: 0xc006a26fad89701a, s3: 0xc0e39832, s4: 0x402b342c468d77cf}
    run: fges.fd sp, a7, ->s6; fges.fs a0, ra, ->s7; fges.fs a1, s0, ->s8; fges.fs a2, s1, ->x0; fges.fd a3, s2, ->x1; fges.fs a4, s3, ->x2; fges.fd a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0x4237cd9e, a7: 0xc040deee54259d4e, ra: 0xbf4e6fc8, s0: 0x4028f0e2a5a447c9, s1: 0xc0256fe8, s2: 0x4010a329a4aad8df, s3: 0xbfb4686d, s5: 0x4237cd9e, s6: 0xc040deee54259d4e, s7: 0xc17dd9e3, s8: 0xc035a6274afa56ae, x0: 0xc1d2da20, x1: 0xc02c2aefda9b2049, x2: 0xbfb4686d}
    run: fges.fs a6, s5, ->sp; fges.fd a7, s6, ->a0; fges.fs ra, s7, ->a1; fges.fd s0, s8, ->a2; fges.fs s1, x0, ->a3; fges.fd s2, x1, ->a4; fges.fs s3, x2, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0xc037b3b6f15d77f5, a0: 0xc04939650aa36a1a, a1: 0xc108d7f0, a2: 0xc076fdd9, a3: 0x41e78267, a4: 0xc009eb457827132e, s4: 0x4276e6b6, s5: 0x4038e37158e2cdfd, s6: 0xc0464bfb3e03c2be, s7: 0x40598afa, s8: 0x4166e992, x0: 0x41e78267, x1: 0x401e1e1c5847fd50, x3: 0xc0b851b3}
    run: fges.fs s4, x3, ->a6; fges.fd s5, sp, ->a7; fges.fd s6, a0, ->ra; fges.fs s7, a1, ->s0; fges.fs s8, a2, ->s1; fges.fs x0, a3, ->s2; fges.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0x3fe8604fe0120ab8, a5: 0x3f60971c, a6: 0x3f4bf1b4, a7: 0x4007cd850cc87721, x2: 0x41dfc581, x3: 0xc0a511da, t: [0x400146bf941549a3, 0x3fe7eb3999876c6d]}
    run: fges.fs x2, a5, ->s4; fges.fs x3, a6, ->s5; fges.fd sp, a7, ->s6; fges.fd t#1, t#2, ->s7
    expect: {s4: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0xbf346316, 0xc1aa58fd]}
    run: fges.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x4236be19, 0x420b1f3e]}
    run: fges.fs t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x410699a7], u: [0x410699a7]}
    run: fges.fs t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x4041e779865d1aef, 0xbfe72989ea02f1c4]}
    run: fges.fd u#1, u#2, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0x3f5c78c0, 0xbf084c85]}
    run: fges.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0xbf20ecb1, 0xbf20ecb1]}
    run: fges.fs u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xc0019c683e65d530], u: [28, 29, 30, 0x3fe70ec438ad03c4]}
    run: fges.fd u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x41dcc424]}
    run: "(fges.fs t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0x41dcc424]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc030a4137a754a9f]}
    run: fges.fd t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc037a8e11e10d45b]}
    run: "(fges.fd u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0xc037a8e11e10d45b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc15277c5]}
    run: fges.fs u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: &run1 fges.fd a0, a1, ->t; fges.fd a2, a3, ->t; fges.fd a4, a5, ->t
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RTZ}
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0x8000000000}
    run: *run1
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xa000000000}
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0xc000000000}
    run: *run1
    expect: {t: [0, 1, 1]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [0, 1, 1]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x41ecea6c}
    run: fges.fs x3, x3, ->x3
    expect: {x3: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc0d115aa, a1: 0xc0d115aa, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fges.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fges.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fges.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fges.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fges.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fges.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fges.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fges.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xc1db762a, a1: 0xc1db762a, u: [28, 29, 30, 31]}
    run: fges.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xc1db762a, a1: 0xc1db762a, t: [24]}
    run: fges.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xc1db762a, a1: 0xc1db762a, t: [24, 25]}
    run: fges.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xc1db762a, a1: 0xc1db762a, t: [24, 25, 26]}
    run: fges.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xc1db762a, a1: 0xc1db762a, t: [24, 25, 26, 27]}
    run: fges.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xc1db762a, a1: 0xc1db762a, u: [28]}
    run: fges.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xc1db762a, a1: 0xc1db762a, u: [28, 29]}
    run: fges.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xc1db762a, a1: 0xc1db762a, u: [28, 29, 30]}
    run: fges.fs a0, u#4, ->a2
