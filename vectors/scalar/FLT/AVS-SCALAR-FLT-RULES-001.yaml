id: AVS-SCALAR-FLT-RULES-001
summary: "FLT: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FLT
origin: avs fill, with the model's results
run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3fb1bf71, a1: 0x3fda5acc, a2: -91}
  run: flt.fs a0, a1, ->a2
  expect: {a2: 1}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6bd1b03bb9070d48, GLOBAL_PTR: 0xbdd7fd2da8237512}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xae9fccacb5af3324, ETEMP_ACR0: 0x78031a9815384f70, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0x40475766dc411851, a0: 0xc2498311, a1: 0x41606107, a2: 0xc078d491, a3: 0x40155d3d2e1bd3c7, a4: 0x40ae86e7, a5: 0xc0f76ea9, a7: 0x40475766dc411851, ra: 0x4237a74b, s0: 0x41606107, s1: 0x3ffc786f, s2: 0x402f4df89cb1f238, s3: 0x41fce2ce, s4: 0xc08a8389}
    run: flt.fd sp, a7, ->s6; flt.fs a0, ra, ->s7; flt.fs a1, s0, ->s8; flt.fs a2, s1, ->x0; flt.fd a3, s2, ->x1; flt.fs a4, s3, ->x2; flt.fs a5, s4, ->x3
    expect: {s7: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xc1b80305, a7: 0x403ee9960f2658e9, ra: 0xbfc672b2, s0: 0xc144d3c0, s1: 0x3fe0a03c8fdfb531, s2: 0xc00d7750e41423d9, s3: 0xbf087c50, s5: 0xbfa332da, s6: 0x3ff23dba6ce6439a, s7: 0x41072b66, s8: 0xc0435e86, x0: 0x3ff719b8c3b7a9c9, x1: 0x4021d0fb9a201d67, x2: 0x40ca9345}
    run: flt.fs a6, s5, ->sp; flt.fd a7, s6, ->a0; flt.fs ra, s7, ->a1; flt.fs s0, s8, ->a2; flt.fd s1, x0, ->a3; flt.fd s2, x1, ->a4; flt.fs s3, x2, ->a5
    expect: {sp: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x3f92cfb6, a0: 0xc03ece2e684ae4b9, a1: 0x405e33c2, a2: 0xbf31db45, a3: 0x40ca77b9, a4: 0xbfe6a525bdcc3feb, s4: 0xc009e76a4cc8fdd7, s5: 0x3f299dbe, s6: 0xc048c3751469afb6, s7: 0x3faf1afb, s8: 0xbf31db45, x0: 0x3f70aa92, x1: 0xc0455972a2b3f7f8, x3: 0x403ce4cce4084b40}
    run: flt.fd s4, x3, ->a6; flt.fs s5, sp, ->a7; flt.fd s6, a0, ->ra; flt.fs s7, a1, ->s0; flt.fs s8, a2, ->s1; flt.fs x0, a3, ->s2; flt.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0x400f764862f9efa8, a5: 0xc1670795, a6: 0x3f116e15, a7: 0x403e0bf485561720, x2: 0xc1e76f5d, x3: 0xc15e5bc0, t: [0x3ffa3236f15ef3b8, 0x4029df92b5ff2c52]}
    run: flt.fs x2, a5, ->s4; flt.fs x3, a6, ->s5; flt.fd sp, a7, ->s6; flt.fd t#1, t#2, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x3f4d91d0, 0x41f3088f]}
    run: flt.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0xc0684838, 0xc0684838]}
    run: flt.fs t#3, t#4, ->x0
  - name: turns 27
    given: {t: [24, 25, 26, 0x41b7a974], u: [0x41b7a974]}
    run: flt.fs t#4, u#1, ->x1
  - name: turns 28
    given: {u: [0xc01c4e476fb429b9, 0x402afa90d43db2d3]}
    run: flt.fd u#1, u#2, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xc2475b47, 0xbfe62a77]}
    run: flt.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0xc00467065b9a0ae9, 0x404819ce3da3d20f]}
    run: flt.fd u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0x402390deb10bf72f], u: [28, 29, 30, 0xc02d87ed0dcc47f8]}
    run: flt.fd u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3f3edb24]}
    run: "(flt.fs t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0x3f3edb24]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x404e6a66f511d864]}
    run: flt.fd t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4268a9ca]}
    run: "(flt.fs u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0x4268a9ca]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc1257608]}
    run: flt.fs u#4, u#4, ->u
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
    run: &run1 flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a4, a5, ->t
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
    given: {x3: 0x3fe6a6682f74cd1f}
    run: flt.fd x3, x3, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc024c105c080fb08, a1: 0x4024f564974952e9, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: flt.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: flt.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: flt.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: flt.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: flt.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: flt.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: flt.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: flt.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, u: [28, 29, 30, 31]}
    run: flt.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, t: [24]}
    run: flt.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, t: [24, 25]}
    run: flt.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, t: [24, 25, 26]}
    run: flt.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, t: [24, 25, 26, 27]}
    run: flt.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, u: [28]}
    run: flt.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, u: [28, 29]}
    run: flt.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xc0262d67df43968d, a1: 0x40084a8557ebdec1, u: [28, 29, 30]}
    run: flt.fd a0, u#4, ->a2
