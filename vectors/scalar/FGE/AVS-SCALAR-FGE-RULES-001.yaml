id: AVS-SCALAR-FGE-RULES-001
summary: "FGE: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FGE
origin: avs fill, with the model's results
run: fge.fs a0, a1, ->t; fge.fs a2, a3, ->t; fge.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc12d214a, a1: 0x41aa5fa8, a2: -91}
  run: fge.fs a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe6e63706987fe752, GLOBAL_PTR: 0xebd8a088aa508967}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf50e8aca92d132da, ETEMP_ACR0: 0xc1a079fe2496dddf, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x400bff1e9fc2dd9d, a0: 0x4046f31b, a1: 0x40201848840ac45c, a2: 0x401549bf, a3: 0x402300440687a370, a4: 0xbf6b0ace, a5: 0x415598fa, a7: 0x404cec0aa609db25, ra: 0x4046f31b, s0: 0x400bf5b670a20999, s1: 0xc218fff0, s2: 0xc044417e55ac2f37, s3: 0x40ff4dcf, s4: 0x402085da}
    run: fge.fd sp, a7, ->s6; fge.fs a0, ra, ->s7; fge.fd a1, s0, ->s8; fge.fs a2, s1, ->x0; fge.fd a3, s2, ->x1; fge.fs a4, s3, ->x2; fge.fs a5, s4, ->x3
    expect: {s7: 1, s8: 1, x0: 1, x1: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xbf91c838, a7: 0x3ff45ec9b7fb061e, ra: 0x41a98e4c, s0: 0xbfedf6fcd5319cc6, s1: 0xc01922356591227e, s2: 0xc01f0450e0ea24c2, s3: 0x40107d1a, s5: 0xc255a737, s6: 0x40205395c5906cc1, s7: 0xc1a7923c, s8: 0xc0230d2d229c33b1, x0: 0xc036bf9a01bbe45d, x1: 0xc04a45ac428b2283, x2: 0xc1d8bf5c}
    run: fge.fs a6, s5, ->sp; fge.fd a7, s6, ->a0; fge.fs ra, s7, ->a1; fge.fd s0, s8, ->a2; fge.fd s1, x0, ->a3; fge.fd s2, x1, ->a4; fge.fs s3, x2, ->a5
    expect: {sp: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0xbffc638d, a0: 0xc0232e25d8819d4d, a1: 0xc1dd05d8, a2: 0x4045922f, a3: 0x3fa55381, a4: 0xc01c988a80746e04, s4: 0x4014289bbd6146f2, s5: 0x3f6409f4, s6: 0x3ffd5a8531f58b75, s7: 0xc1dd05d8, s8: 0x424226e0, x0: 0x3fa55381, x1: 0xc018967e115581c3, x3: 0xbfe2e3e3c04b6206}
    run: fge.fd s4, x3, ->a6; fge.fs s5, sp, ->a7; fge.fd s6, a0, ->ra; fge.fs s7, a1, ->s0; fge.fs s8, a2, ->s1; fge.fs x0, a3, ->s2; fge.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xc064a077, a5: 0xc249ccee, a6: 0xbfa8c9d3, a7: 0xc14dfa07, x2: 0xbf6e7ee7, x3: 0xbf7f7743, t: [0xbfeaeffeaf0671da, 0xc022a80eaa670385]}
    run: fge.fs x2, a5, ->s4; fge.fs x3, a6, ->s5; fge.fs sp, a7, ->s6; fge.fd t#1, t#2, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x4145a2c5, 0xc061eb22]}
    run: fge.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x40127e065fd07509, 0xc003d9da80c5ccb8]}
    run: fge.fd t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4171c189], u: [0xc26036d0]}
    run: fge.fs t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0x3fe73f1a2f740e37, 0x3fef2cbacf1134e7]}
    run: fge.fd u#1, u#2, ->x2
    expect: {}
  - name: turns 29
    given: {u: [28, 0x3ffaee31, 0xc195df10]}
    run: fge.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x3fe9df8371475515, 0x3fe633b04b6934f3]}
    run: fge.fd u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xc19926a5], u: [28, 29, 30, 0x4209a569]}
    run: fge.fs u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbfe563fb9c954c69]}
    run: "(fge.fd t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0xbfe563fb9c954c69]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc02e063f43217799]}
    run: fge.fd t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3f586fda]}
    run: "(fge.fs u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0x3f586fda]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0479a738911e521]}
    run: fge.fd u#4, u#4, ->u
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
    run: &run1 fge.fd a0, a1, ->t; fge.fd a2, a3, ->t; fge.fd a4, a5, ->t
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
    given: {x3: 0xbf5c3f32}
    run: fge.fs x3, x3, ->x3
    expect: {x3: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x403d77384401b946, a1: 0x403d77384401b946, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fge.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fge.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fge.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fge.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fge.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fge.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fge.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fge.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, u: [28, 29, 30, 31]}
    run: fge.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, t: [24]}
    run: fge.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, t: [24, 25]}
    run: fge.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, t: [24, 25, 26]}
    run: fge.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, t: [24, 25, 26, 27]}
    run: fge.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, u: [28]}
    run: fge.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, u: [28, 29]}
    run: fge.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x3fe571ce900f5ef8, a1: 0x4044eda3e6ba50b5, u: [28, 29, 30]}
    run: fge.fd a0, u#4, ->a2
