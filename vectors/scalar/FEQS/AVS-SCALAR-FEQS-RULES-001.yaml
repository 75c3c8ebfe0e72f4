id: AVS-SCALAR-FEQS-RULES-001
summary: "FEQS: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FEQS
origin: avs fill, with the model's results
run: feqs.fs a0, a1, ->t; feqs.fs a2, a3, ->t; feqs.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbfe13e322e5f3453, a1: 0x403451fb9bc67ea4, a2: -91}
  run: feqs.fd a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x43ebfd37f62fe4f3, GLOBAL_PTR: 0xd867a650073e530f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb0f8dccf8948039f, ETEMP_ACR0: 0x6070589f3243b3b3, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc04286d956321e5d, a0: 0x41f8856d, a1: 0xbfe3fcbf0ff7f382, a2: 0x40305b1d5ec72e58, a3: 0x403f9e3a63ce9145, a4: 0xc27c227c, a5: 0x4010e647c242589a, a7: 0xc01383254533802a, ra: 0x4256a62a, s0: 0xbfe3fcbf0ff7f382, s1: 0x40305b1d5ec72e58, s2: 0x401ab3cbebed1395, s3: 0x422b6f2f, s4: 0x4010e647c242589a}
    run: feqs.fd sp, a7, ->s6; feqs.fs a0, ra, ->s7; feqs.fd a1, s0, ->s8; feqs.fd a2, s1, ->x0; feqs.fd a3, s2, ->x1; feqs.fs a4, s3, ->x2; feqs.fd a5, s4, ->x3
    expect: {s8: 1, x0: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xbfe77b20, a7: 0xc03d9251a1ce52a2, ra: 0xc0013b97, s0: 0x3f8a9a5d, s1: 0x41a65876, s2: 0x401ca517647b38e1, s3: 0x3f06dbf3, s5: 0xc27aa4b4, s6: 0xc03d9251a1ce52a2, s7: 0xc0013b97, s8: 0x3f8a9a5d, x0: 0x41a65876, x1: 0x403c5709fde1b1df, x2: 0xc2067db7}
    run: feqs.fs a6, s5, ->sp; feqs.fd a7, s6, ->a0; feqs.fs ra, s7, ->a1; feqs.fs s0, s8, ->a2; feqs.fs s1, x0, ->a3; feqs.fd s2, x1, ->a4; feqs.fs s3, x2, ->a5
    expect: {a0: 1, a1: 1, a2: 1, a3: 1}
  - name: turns 14 to 20
    given: {sp: 0x3f5e083e, a0: 0xbffb836682db594f, a1: 0xbff37725, a2: 0x404927fc8fdae50c, a3: 0x4047f21e, a4: 0x3fef744dba7b4220, s4: 0x400095351bf2b7fe, s5: 0x3f5e083e, s6: 0xbffb836682db594f, s7: 0xbff37725, s8: 0x404927fc8fdae50c, x0: 0x4047f21e, x1: 0x4003c33298789300, x3: 0x400095351bf2b7fe}
    run: feqs.fd s4, x3, ->a6; feqs.fs s5, sp, ->a7; feqs.fd s6, a0, ->ra; feqs.fs s7, a1, ->s0; feqs.fd s8, a2, ->s1; feqs.fs x0, a3, ->s2; feqs.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1}
  - name: turns 21 to 24
    given: {sp: 0x418ed533, a5: 0x40d3f7e3, a6: 0xc25df94d, a7: 0x418ed533, x2: 0xc03ce1af, x3: 0xc25df94d, t: [0x3ffd0073f965f381, 0x3ffd0073f965f381]}
    run: feqs.fs x2, a5, ->s4; feqs.fs x3, a6, ->s5; feqs.fs sp, a7, ->s6; feqs.fd t#1, t#2, ->s7
    expect: {s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x409dbbca, 0x409dbbca]}
    run: feqs.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0x41bbf9eb, 0xc25a7410]}
    run: feqs.fs t#3, t#4, ->x0
  - name: turns 27
    given: {t: [24, 25, 26, 0xc1154745], u: [0xc1154745]}
    run: feqs.fs t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xc0132520bd4ed221, 0x3fe3136e50e43ba6]}
    run: feqs.fd u#1, u#2, ->x2
  - name: turns 29
    given: {u: [28, 0xc03c093c, 0xc03c093c]}
    run: feqs.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0xc039066a15f2062e, 0xc039066a15f2062e]}
    run: feqs.fd u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0x3fd94df8], u: [28, 29, 30, 0x3fd94df8]}
    run: feqs.fs u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc00aa0154954567b]}
    run: "(feqs.fd t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0xc00aa0154954567b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbfe83f98f9f41124]}
    run: feqs.fd t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xbfd83be8]}
    run: "(feqs.fs u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0xbfd83be8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4027f3efc68b5673]}
    run: feqs.fd u#4, u#4, ->u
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
    run: &run1 feqs.fd a0, a1, ->t; feqs.fd a2, a3, ->t; feqs.fd a4, a5, ->t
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
    given: {x3: 0xbffe8de368383c43}
    run: feqs.fd x3, x3, ->x3
    expect: {x3: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xbffee46e878ab2ff, a1: 0xc027802496497494, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: feqs.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: feqs.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: feqs.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: feqs.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: feqs.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: feqs.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: feqs.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: feqs.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x41199679, a1: 0x41199679, u: [28, 29, 30, 31]}
    run: feqs.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x41199679, a1: 0x41199679, t: [24]}
    run: feqs.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x41199679, a1: 0x41199679, t: [24, 25]}
    run: feqs.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x41199679, a1: 0x41199679, t: [24, 25, 26]}
    run: feqs.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x41199679, a1: 0x41199679, t: [24, 25, 26, 27]}
    run: feqs.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x41199679, a1: 0x41199679, u: [28]}
    run: feqs.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x41199679, a1: 0x41199679, u: [28, 29]}
    run: feqs.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x41199679, a1: 0x41199679, u: [28, 29, 30]}
    run: feqs.fs a0, u#4, ->a2
