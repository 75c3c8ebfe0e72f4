id: AVS-SCALAR-FABS-RULES-001
summary: "FABS: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FABS
origin: avs fill, with the model's results
run: fabs.fs a0, ->t; fabs.fs a1, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x403edf0a18b98dd1, a1: -91}
  run: fabs.fd a0, ->a1
  expect: {a1: 0x403edf0a18b98dd1}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x549b6334b807235c, GLOBAL_PTR: 0x8a255c97c67f56af}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7f78a22a2657148d, ETEMP_ACR0: 0x8c069ec940a75fbd, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xbffc493d8d5686ce, a0: 0xc179340f, a1: 0x41745396, a2: 0xc03d3144dfcdc46c, a3: 0xc00cd44432b8ec5c, a4: 0x3f261c2d, a5: 0x3f40974a, a6: 0x41ed827e, a7: 0x3ffc527d8c72d6b9, ra: 0xc1387c44, s0: 0x3f74a9d5}
    run: |
      fabs.fd sp, ->s2
      fabs.fs a0, ->s3
      fabs.fs a1, ->s4
      fabs.fd a2, ->s5
      fabs.fd a3, ->s6
      fabs.fs a4, ->s7
      fabs.fs a5, ->s8
      fabs.fs a6, ->x0
      fabs.fd a7, ->x1
      fabs.fs ra, ->x2
      fabs.fs s0, ->x3
    expect: {s2: 0x3ffc493d8d5686ce, s3: 0x4179340f, s4: 0x41745396, s5: 0x403d3144dfcdc46c, s6: 0x400cd44432b8ec5c, s7: 0x3f261c2d, s8: 0x3f40974a, x0: 0x41ed827e, x1: 0x3ffc527d8c72d6b9, x2: 0x41387c44, x3: 0x3f74a9d5}
  - name: turns 11 to 21
    given: {s1: 0xc1f05c9a, s2: 0x3ff1bdfd603ff80e, s3: 0xc0d0b5f2, s4: 0x3fee7ab9, s5: 0x415777fe, s6: 0xc01ed99bc1c0c80a, s7: 0xc069d844, s8: 0xc173984a, x0: 0x40c9d035, x1: 0xc03ef76fd7a65133, x2: 0xc1552608}
    run: |
      fabs.fs s1, ->sp
      fabs.fd s2, ->a0
      fabs.fs s3, ->a1
      fabs.fs s4, ->a2
      fabs.fs s5, ->a3
      fabs.fd s6, ->a4
      fabs.fs s7, ->a5
      fabs.fs s8, ->a6
      fabs.fs x0, ->a7
      fabs.fd x1, ->ra
      fabs.fs x2, ->s0
    expect: {sp: 0x41f05c9a, a0: 0x3ff1bdfd603ff80e, a1: 0x40d0b5f2, a2: 0x3fee7ab9, a3: 0x415777fe, a4: 0x401ed99bc1c0c80a, a5: 0x4069d844, a6: 0x4173984a, a7: 0x40c9d035, ra: 0x403ef76fd7a65133, s0: 0x41552608}
  - name: turns 22 to 31
    given: {sp: 0xc01a3beff4b39fd0, x3: 0x3ff86fa8af0b79ac, t: [0x3ffa2d729766c25d, 0x41923714, 0xc009bc145d0b17a5, 0x4020c4a62aa1242d], u: [0x4022b95b015b7a6d, 0xbf43c5e9, 0xc003a752, 0xc02873177206d04d]}
    run: |
      fabs.fd x3, ->s1
      fabs.fd sp, ->s2
      fabs.fd t#1, ->s3
      fabs.fs t#2, ->s4
      fabs.fd t#3, ->s5
      fabs.fd t#4, ->s6
      fabs.fd u#1, ->s7
      fabs.fs u#2, ->s8
      fabs.fs u#3, ->x0
      fabs.fd u#4, ->x1
    expect: {s1: 0x3ff86fa8af0b79ac, s2: 0x401a3beff4b39fd0, s3: 0x3ffa2d729766c25d, s4: 0x41923714, s5: 0x4009bc145d0b17a5, s6: 0x4020c4a62aa1242d, s7: 0x4022b95b015b7a6d, s8: 0x3f43c5e9, x0: 0x4003a752, x1: 0x402873177206d04d}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4010ea99c722e7ae]}
    run: "(fabs.fd t#1, ->t)*2"
    expect: {t: [0x4010ea99c722e7ae, 0x4010ea99c722e7ae, 0x4010ea99c722e7ae]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbf5ca9bd]}
    run: fabs.fs t#4, ->t
    expect: {t: [0x3f5ca9bd, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xc12f047a]}
    run: "(fabs.fs u#1, ->u)*2"
    expect: {u: [0x412f047a, 0x412f047a, 0xc12f047a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4030967895d1ccbc]}
    run: fabs.fd u#4, ->u
    expect: {u: [0x4030967895d1ccbc, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: -0, and 1 more"
    given: {a0: 0x80000000, a1: 0x80000001, rounding: RDN}
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: -0, and 1 more"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000001, rounding: RUP}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: -0, and 1 more"
    given: {a0: 0x80000000, a1: 0x80000001, rounding: RTZ}
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: -0, and 1 more"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000001, core_state: 0x8000000000}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: -0, and 1 more"
    given: {a0: 0x80000000, a1: 0x80000001, core_state: 0xa000000000}
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: -0, and 1 more"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000001, core_state: 0xc000000000}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t
    expect: {t: [1, 0]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: -0, and 1 more"
    given: {a0: 0x80000000, a1: 0x80000001, core_state: 0xe000000000}
    expect: {t: [1, 0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x404dc80b3fbf5f82, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fabs.fd t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fabs.fd t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fabs.fd t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fabs.fd t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fabs.fd u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fabs.fd u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fabs.fd u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fabs.fd u#4, ->a1
