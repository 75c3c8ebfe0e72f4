id: AVS-SCALAR-FNES-RULES-001
summary: "FNES: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FNES
origin: avs fill, with the model's results
run: fnes.fs a0, a1, ->t; fnes.fs a2, a3, ->t; fnes.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4038b89e, a1: 0xbfa1ff72, a2: -91}
  run: fnes.fs a0, a1, ->a2
  expect: {a2: 1}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x83c48ee56021b116, GLOBAL_PTR: 0xaf92bea6bf8852d6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x96c7496a37045bd7, ETEMP_ACR0: 0xd7cc76d9c2026832, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xbffbf643c3c00b20, a0: 0xbfbfc700, a1: 0x4015cde9d1f1756c, a2: 0xc0ceba75, a3: 0x3fec8d59754efbe8, a4: 0x41830065, a5: 0x401caccf86160c2b, a7: 0x3ffa20d89edf17bd, ra: 0xc1b87909, s0: 0x400c7d2798bc1da4, s1: 0x41ecd9e6, s2: 0xc023912d652c0a83, s3: 0x4056eb85, s4: 0xbfe8bbe60fef28ac}
    run: fnes.fd sp, a7, ->s6; fnes.fs a0, ra, ->s7; fnes.fd a1, s0, ->s8; fnes.fs a2, s1, ->x0; fnes.fd a3, s2, ->x1; fnes.fs a4, s3, ->x2; fnes.fd a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xc17c7011, a7: 0xc043a84c22b84f47, ra: 0x40fca533, s0: 0x40275706, s1: 0xbf229601, s2: 0x3fedc15b05002a88, s3: 0xbf03201c, s5: 0x41e2ff97, s6: 0x3fe73da22511e9f0, s7: 0x401e563c, s8: 0x3f3611bc, x0: 0xc1f81d59, x1: 0x3fea31d924bb27e4, x2: 0x41a9a784}
    run: fnes.fs a6, s5, ->sp; fnes.fd a7, s6, ->a0; fnes.fs ra, s7, ->a1; fnes.fs s0, s8, ->a2; fnes.fs s1, x0, ->a3; fnes.fd s2, x1, ->a4; fnes.fs s3, x2, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0xc00f3e4ad81e3119, a0: 0x401f9cf028efe016, a1: 0xc2163e7d, a2: 0xbf2e5204, a3: 0x3fe8ca7e, a4: 0xc048d14bf9074fdf, s4: 0x40c46f39, s5: 0x403b845d30027bb1, s6: 0xc0056e8f556eaaf7, s7: 0xc18b4fb8, s8: 0xbf402e23, x0: 0x41322152, x1: 0x4033bd03f4985a34, x3: 0xc0fa89dd}
    run: fnes.fs s4, x3, ->a6; fnes.fd s5, sp, ->a7; fnes.fd s6, a0, ->ra; fnes.fs s7, a1, ->s0; fnes.fs s8, a2, ->s1; fnes.fs x0, a3, ->s2; fnes.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0x40a4a891, a5: 0x41a172af, a6: 0xc014b1940cf984a8, a7: 0xbfa9f82b, x2: 0xbf7cce85, x3: 0xc01f59d90ec45768, t: [0xc040072bba643ee0, 0xc040072bba643ee0]}
    run: fnes.fs x2, a5, ->s4; fnes.fd x3, a6, ->s5; fnes.fs sp, a7, ->s6; fnes.fd t#1, t#2, ->s7
    expect: {s4: 1, s5: 1, s6: 1}
  - name: turns 25
    given: {t: [24, 0xc1d904dc, 0xbff988c7]}
    run: fnes.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x410fd3ab, 0xbfe260d5]}
    run: fnes.fs t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0x41d564ea], u: [0x405d7f11]}
    run: fnes.fs t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xbfe8cc69d467e747, 0x40294aa2d6c4204b]}
    run: fnes.fd u#1, u#2, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0x3fba0d01, 0x40366903]}
    run: fnes.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0xbffe6f646c05b614, 0x403cd0d060ba1a1c]}
    run: fnes.fd u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xc008ced23c5005ac], u: [28, 29, 30, 0xc006ed075a3fb33c]}
    run: fnes.fd u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3febf7e44b90b38e]}
    run: "(fnes.fd t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0x3febf7e44b90b38e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x400f24221e3ce4e1]}
    run: fnes.fd t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x40346ccab3704c17]}
    run: "(fnes.fd u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0x40346ccab3704c17]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x406e6489]}
    run: fnes.fs u#4, u#4, ->u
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
    run: &run1 fnes.fd a0, a1, ->t; fnes.fd a2, a3, ->t; fnes.fd a4, a5, ->t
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
    given: {x3: 0xc1e8cfc8}
    run: fnes.fs x3, x3, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3f3ee536, a1: 0x3f3ee536, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fnes.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fnes.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fnes.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fnes.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fnes.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fnes.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fnes.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fnes.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, u: [28, 29, 30, 31]}
    run: fnes.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, t: [24]}
    run: fnes.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, t: [24, 25]}
    run: fnes.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, t: [24, 25, 26]}
    run: fnes.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, t: [24, 25, 26, 27]}
    run: fnes.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, u: [28]}
    run: fnes.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, u: [28, 29]}
    run: fnes.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x3fa5d729, a1: 0x3fa5d729, u: [28, 29, 30]}
    run: fnes.fs a0, u#4, ->a2
