id: AVS-SCALAR-FMAX-RULES-001
summary: "FMAX: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FMAX
origin: avs fill, with the model's results
run: fmax.fs a0, a1, ->t; fmax.fs a2, a3, ->t; fmax.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc04f197cb93dac11, a1: 0xc009165489bc56ea, a2: -91}
  run: fmax.fd a0, a1, ->a2
  expect: {a2: 0xc009165489bc56ea}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6834bbe4609ba97, GLOBAL_PTR: 0x8d767dbd56cd7f3e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9ab9daa617907d7c, ETEMP_ACR0: 0x150333dfcb590198, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc017fa1f6dbb470b, a0: 0x3f57c552, a1: 0x4026d018a0ccee97, a2: 0xc0013e81de646321, a3: 0xc0138e894ec0b4b5, a4: 0x42743f81, a5: 0x3f102620, a7: 0xc02235bf8dd9fb65, ra: 0xbf3da0d5, s0: 0x404358bc5696a336, s1: 0xc0075d0bc49f9c01, s2: 0xbfebbc586c258bc7, s3: 0x41201832, s4: 0x41346c1d}
    run: fmax.fd sp, a7, ->s6; fmax.fs a0, ra, ->s7; fmax.fd a1, s0, ->s8; fmax.fd a2, s1, ->x0; fmax.fd a3, s2, ->x1; fmax.fs a4, s3, ->x2; fmax.fs a5, s4, ->x3
    expect: {s6: 0xc017fa1f6dbb470b, s7: 0x3f57c552, s8: 0x404358bc5696a336, x0: 0xc0013e81de646321, x1: 0xbfebbc586c258bc7, x2: 0x42743f81, x3: 0x41346c1d}
  - name: turns 7 to 13
    given: {a6: 0x4229aa65, a7: 0xc037c3938291620e, ra: 0xbf7ffa97, s0: 0x4046148aaef80046, s1: 0xbfa9363e, s2: 0x40464c16aed4d74c, s3: 0xbfbbc7df, s5: 0x3f114c9b, s6: 0x4033c244b5b392d0, s7: 0xbf5e6405, s8: 0x4046148aaef80046, x0: 0xc2000451, x1: 0xbffc83e865b77626, x2: 0x3f608310}
    run: fmax.fs a6, s5, ->sp; fmax.fd a7, s6, ->a0; fmax.fs ra, s7, ->a1; fmax.fd s0, s8, ->a2; fmax.fs s1, x0, ->a3; fmax.fd s2, x1, ->a4; fmax.fs s3, x2, ->a5
    expect: {sp: 0x4229aa65, a0: 0x4033c244b5b392d0, a1: 0xbf5e6405, a2: 0x4046148aaef80046, a3: 0xbfa9363e, a4: 0x40464c16aed4d74c, a5: 0x3f608310}
  - name: turns 14 to 20
    given: {sp: 0x3ffb7e2c, a0: 0x3feb7222d7960928, a1: 0xc1556a10, a2: 0x3ff4ea7f740815ae, a3: 0x3fea171698c1ab79, a4: 0xbfe854e5145aff75, s4: 0xc0e06c78, s5: 0x415be530, s6: 0x40074cba1bc8f856, s7: 0xc1ae0716, s8: 0xbff98fcbc16c0665, x0: 0xbfee5dff21108ec0, x1: 0xc0256bdabe45e9c4, x3: 0xc0e06c78}
    run: fmax.fs s4, x3, ->a6; fmax.fs s5, sp, ->a7; fmax.fd s6, a0, ->ra; fmax.fs s7, a1, ->s0; fmax.fd s8, a2, ->s1; fmax.fd x0, a3, ->s2; fmax.fd x1, a4, ->s3
    expect: {a6: 0xc0e06c78, a7: 0x415be530, ra: 0x40074cba1bc8f856, s0: 0xc1556a10, s1: 0x3ff4ea7f740815ae, s2: 0x3fea171698c1ab79, s3: 0xbfe854e5145aff75}
  - name: turns 21 to 24
    given: {sp: 0x401fafb92fac9326, a5: 0xc0c6bd43, a6: 0x404ab557ee11e7dd, a7: 0xc00b8aaa4032f9de, x2: 0x4044c2d7, x3: 0xc030695f700d9366, t: [0x4042cf18f73dec07, 0xc02af5be27497e94]}
    run: fmax.fs x2, a5, ->s4; fmax.fd x3, a6, ->s5; fmax.fd sp, a7, ->s6; fmax.fd t#1, t#2, ->s7
    expect: {s4: 0x4044c2d7, s5: 0x404ab557ee11e7dd, s6: 0x401fafb92fac9326, s7: 0x4042cf18f73dec07}
  - name: turns 25
    given: {t: [24, 0xc235f015, 0xbfac7446]}
    run: fmax.fs t#2, t#3, ->s8
    expect: {s8: 0xbfac7446}
  - name: turns 26
    given: {t: [24, 25, 0xc021b7617945c303, 0xc02d7efda0149c45]}
    run: fmax.fd t#3, t#4, ->x0
    expect: {x0: 0xc021b7617945c303}
  - name: turns 27
    given: {t: [24, 25, 26, 0x3fe347e768df7e2f], u: [0xc00ffe39d0146b88]}
    run: fmax.fd t#4, u#1, ->x1
    expect: {x1: 0x3fe347e768df7e2f}
  - name: turns 28
    given: {u: [0xc0179ac87687df3c, 0xc04346024c4b4d08]}
    run: fmax.fd u#1, u#2, ->x2
    expect: {x2: 0xc0179ac87687df3c}
  - name: turns 29
    given: {u: [28, 0xc231c51d, 0xc165b9d0]}
    run: fmax.fs u#2, u#3, ->x3
    expect: {x3: 0xc165b9d0}
  - name: turns 30
    given: {u: [28, 29, 0xc04e09271aa5c61e, 0xc04f253fe2298c34]}
    run: fmax.fd u#3, u#4, ->sp
    expect: {sp: 0xc04e09271aa5c61e}
  - name: turns 31
    given: {t: [0xbff4415531e68d55], u: [28, 29, 30, 0xbff4415531e68d55]}
    run: fmax.fd u#4, t#1, ->a0
    expect: {a0: 0xbff4415531e68d55}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x400a6da3d5eb7d71]}
    run: "(fmax.fd t#1, t#1, ->t)*2"
    expect: {t: [0x400a6da3d5eb7d71, 0x400a6da3d5eb7d71, 0x400a6da3d5eb7d71]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4000c569fe3bf1a2]}
    run: fmax.fd t#4, t#4, ->t
    expect: {t: [0x4000c569fe3bf1a2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4058c741]}
    run: "(fmax.fs u#1, u#1, ->u)*2"
    expect: {u: [0x4058c741, 0x4058c741, 0x4058c741]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0325b19621f01b9]}
    run: fmax.fd u#4, u#4, ->u
    expect: {u: [0xc0325b19621f01b9, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: &run1 fmax.fd a0, a1, ->t; fmax.fd a2, a3, ->t; fmax.fd a4, a5, ->t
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
    given: {x3: 0xbf28c3fe}
    run: fmax.fs x3, x3, ->x3
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fmax.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fmax.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fmax.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fmax.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fmax.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fmax.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fmax.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fmax.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28, 29, 30, 31]}
    run: fmax.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24]}
    run: fmax.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24, 25]}
    run: fmax.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24, 25, 26]}
    run: fmax.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24, 25, 26, 27]}
    run: fmax.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28]}
    run: fmax.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28, 29]}
    run: fmax.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28, 29, 30]}
    run: fmax.fs a0, u#4, ->a2
