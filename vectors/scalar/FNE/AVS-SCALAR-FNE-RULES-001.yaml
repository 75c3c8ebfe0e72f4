id: AVS-SCALAR-FNE-RULES-001
summary: "FNE: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FNE
origin: avs fill, with the model's results
run: fne.fs a0, a1, ->t; fne.fs a2, a3, ->t; fne.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc03662bc2f5fff4d, a1: 0xc003d36e9ff16ee6, a2: -91}
  run: fne.fd a0, a1, ->a2
  expect: {a2: 1}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf36a369b7f52a06e, GLOBAL_PTR: 0xa287b89bf9577624}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x207bfb0a0c5feb4d, ETEMP_ACR0: 0xf0215bd078ae0ed5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x3fe3e7818e8092c8, a0: 0x41dda475, a1: 0x3faa705b, a2: 0x3f1a45a4, a3: 0x4024bc78ccbd7c3a, a4: 0xc0bdf5a8, a5: 0xc032186199313a9a, a7: 0xc028fb911acff526, ra: 0xc25f8f2d, s0: 0xc194638f, s1: 0x3f62d71b, s2: 0x3ffccf624190d406, s3: 0xc1ed71e9, s4: 0xbff6540479999879}
    run: fne.fd sp, a7, ->s6; fne.fs a0, ra, ->s7; fne.fs a1, s0, ->s8; fne.fs a2, s1, ->x0; fne.fd a3, s2, ->x1; fne.fs a4, s3, ->x2; fne.fd a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xbfc2a793, a7: 0x4041e15e3e1cecba, ra: 0x4151989a, s0: 0xc1c43112, s1: 0x4027df324127505e, s2: 0x40106f2085c3c396, s3: 0x419602a9, s5: 0xbfc2a793, s6: 0xc00cef9fcb9a2a37, s7: 0xc0cead58, s8: 0x40d3e4f0, x0: 0x401b42a2ad154e98, x1: 0x402e926df5ed91c3, x2: 0xc1f12545}
    run: fne.fs a6, s5, ->sp; fne.fd a7, s6, ->a0; fne.fs ra, s7, ->a1; fne.fs s0, s8, ->a2; fne.fd s1, x0, ->a3; fne.fd s2, x1, ->a4; fne.fs s3, x2, ->a5
    expect: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x401241f4, a0: 0xc039a9253131b786, a1: 0x40d09721, a2: 0x400a6f1ae7bc1f14, a3: 0xc04a89fc0bb069ea, a4: 0xc01c4f0c4d500f7c, s4: 0xc1b693d0, s5: 0x418c6514, s6: 0xc01ed5d1422f9bb7, s7: 0xc178acfe, s8: 0x403aac4474a930f5, x0: 0xbff47675ab078f53, x1: 0x4032c571344e20a4, x3: 0xc1eaa6a3}
    run: fne.fs s4, x3, ->a6; fne.fs s5, sp, ->a7; fne.fd s6, a0, ->ra; fne.fs s7, a1, ->s0; fne.fd s8, a2, ->s1; fne.fd x0, a3, ->s2; fne.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xc014dba196e425fe, a5: 0x3f6897c9, a6: 0xc02d11c7e62b2ed5, a7: 0x400749ebdace196f, x2: 0x3f6897c9, x3: 0xc01e69abbf0dbc23, t: [0x403af122175e0d5f, 0xc01ba8c8407dc893]}
    run: fne.fs x2, a5, ->s4; fne.fd x3, a6, ->s5; fne.fd sp, a7, ->s6; fne.fd t#1, t#2, ->s7
    expect: {s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x3fef4cf5, 0x4054b111]}
    run: fne.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0xc144c075, 0x41a6f2ab]}
    run: fne.fs t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xc051a9c2], u: [0xc11a9e89]}
    run: fne.fs t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x404c4177eba4d6af, 0x404c0c796940aa72]}
    run: fne.fd u#1, u#2, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0x3f88f2de, 0x42362e4f]}
    run: fne.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x42637a7c, 0xc0af68ed]}
    run: fne.fs u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xbfab3571], u: [28, 29, 30, 0x41dc87bc]}
    run: fne.fs u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc008b9068bc61ce2]}
    run: "(fne.fd t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0xc008b9068bc61ce2]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x402ec4b40fd104dc]}
    run: fne.fd t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xbf7a7d3d]}
    run: "(fne.fs u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0xbf7a7d3d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x42631136]}
    run: fne.fs u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: &run1 fne.fd a0, a1, ->t; fne.fd a2, a3, ->t; fne.fd a4, a5, ->t
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RTZ}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0x8000000000}
    run: *run1
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xa000000000}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0xc000000000}
    run: *run1
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [1, 0, 0]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3ffc4b7ac94dc923}
    run: fne.fd x3, x3, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x402add17e2d0cf7d, a1: 0xc01e37d38310b48a, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fne.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fne.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fne.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fne.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fne.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fne.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fne.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fne.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, u: [28, 29, 30, 31]}
    run: fne.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, t: [24]}
    run: fne.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, t: [24, 25]}
    run: fne.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, t: [24, 25, 26]}
    run: fne.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, t: [24, 25, 26, 27]}
    run: fne.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, u: [28]}
    run: fne.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, u: [28, 29]}
    run: fne.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xc0e8b6d0, a1: 0xc0e8b6d0, u: [28, 29, 30]}
    run: fne.fs a0, u#4, ->a2
