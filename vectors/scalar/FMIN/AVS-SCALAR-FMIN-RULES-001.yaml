id: AVS-SCALAR-FMIN-RULES-001
summary: "FMIN: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FMIN
origin: avs fill, with the model's results
run: fmin.fs a0, a1, ->t; fmin.fs a2, a3, ->t; fmin.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x40182d612172b42e, a1: 0x401ae80eae66cdb2, a2: -91}
  run: fmin.fd a0, a1, ->a2
  expect: {a2: 0x40182d612172b42e}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x37c311ee43872834, GLOBAL_PTR: 0xd6f6ef473ace4f1d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7b9c606478f0fce7, ETEMP_ACR0: 0xb1ffbdec02281146, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x3ff43a845a591948, a0: 0xc10f79aa, a1: 0x4016b1007676ce88, a2: 0xc00af4cc743d098a, a3: 0x3ff0ab74969a4871, a4: 0xc16f341e, a5: 0x404524afef808a19, a7: 0xc02cf31716d9a3fa, ra: 0x41ae087e, s0: 0x4032e8d82178395e, s1: 0xc03e19f88ea57dd8, s2: 0xc0285c76db7a3657, s3: 0xc118c13e, s4: 0x400df62de80cce4c}
    run: fmin.fd sp, a7, ->s6; fmin.fs a0, ra, ->s7; fmin.fd a1, s0, ->s8; fmin.fd a2, s1, ->x0; fmin.fd a3, s2, ->x1; fmin.fs a4, s3, ->x2; fmin.fd a5, s4, ->x3
    expect: {s6: 0xc02cf31716d9a3fa, s7: 0xc10f79aa, s8: 0x4016b1007676ce88, x0: 0xc03e19f88ea57dd8, x1: 0xc0285c76db7a3657, x2: 0xc16f341e, x3: 0x400df62de80cce4c}
  - name: turns 7 to 13
    given: {a6: 0x3f6207b5, a7: 0x402f1487424f8e68, ra: 0x41807aed, s0: 0x419df057, s1: 0x4019e10c4e6f6e74, s2: 0x3ff439c91fd94067, s3: 0x3f8eb89c, s5: 0xc1e05075, s6: 0x3ff05943ca075032, s7: 0x41807aed, s8: 0xbf0f1db8, x0: 0x3fe65c398cf4c2e1, x1: 0x4011620a75cacbb9, x2: 0xc026df3c}
    run: fmin.fs a6, s5, ->sp; fmin.fd a7, s6, ->a0; fmin.fs ra, s7, ->a1; fmin.fs s0, s8, ->a2; fmin.fd s1, x0, ->a3; fmin.fd s2, x1, ->a4; fmin.fs s3, x2, ->a5
    expect: {sp: 0xc1e05075, a0: 0x3ff05943ca075032, a1: 0x41807aed, a2: 0xbf0f1db8, a3: 0x3fe65c398cf4c2e1, a4: 0x3ff439c91fd94067, a5: 0xc026df3c}
  - name: turns 14 to 20
    given: {sp: 0x413ecc81, a0: 0xc0108e968e10042b, a1: 0x41ba89d6, a2: 0xbfca3778, a3: 0x3f5e8174, a4: 0xc02a1c8d7ff84a22, s4: 0xc110beb9, s5: 0x40e47286, s6: 0xbffd726686028e9e, s7: 0xc211423e, s8: 0xc273f43c, x0: 0x4066b8cf, x1: 0x4042aeef0482d03c, x3: 0x4268611a}
    run: fmin.fs s4, x3, ->a6; fmin.fs s5, sp, ->a7; fmin.fd s6, a0, ->ra; fmin.fs s7, a1, ->s0; fmin.fs s8, a2, ->s1; fmin.fs x0, a3, ->s2; fmin.fd x1, a4, ->s3
    expect: {a6: 0xc110beb9, a7: 0x40e47286, ra: 0xc0108e968e10042b, s0: 0xc211423e, s1: 0xc273f43c, s2: 0x3f5e8174, s3: 0xc02a1c8d7ff84a22}
  - name: turns 21 to 24
    given: {sp: 0x3ff879b3bb7404e2, a5: 0x41101287, a6: 0x3fe4ecfb, a7: 0xc032708c3ac95826, x2: 0xc2625361, x3: 0xc2440a53, t: [0xc0130b90231280d3, 0xbfec8257f1b07364]}
    run: fmin.fs x2, a5, ->s4; fmin.fs x3, a6, ->s5; fmin.fd sp, a7, ->s6; fmin.fd t#1, t#2, ->s7
    expect: {s4: 0xc2625361, s5: 0xc2440a53, s6: 0xc032708c3ac95826, s7: 0xc0130b90231280d3}
  - name: turns 25
    given: {t: [24, 0x3faf7c7d, 0x420861a8]}
    run: fmin.fs t#2, t#3, ->s8
    expect: {s8: 0x3faf7c7d}
  - name: turns 26
    given: {t: [24, 25, 0xc049ede6469884aa, 0xbfe7fe1e04f38cdc]}
    run: fmin.fd t#3, t#4, ->x0
    expect: {x0: 0xc049ede6469884aa}
  - name: turns 27
    given: {t: [24, 25, 26, 0xbf9d4b46], u: [0xbfdbc001]}
    run: fmin.fs t#4, u#1, ->x1
    expect: {x1: 0xbfdbc001}
  - name: turns 28
    given: {u: [0x402967d93b2a7782, 0xbff4e21a87040c0b]}
    run: fmin.fd u#1, u#2, ->x2
    expect: {x2: 0xbff4e21a87040c0b}
  - name: turns 29
    given: {u: [28, 0x3f08e57c, 0x4237706a]}
    run: fmin.fs u#2, u#3, ->x3
    expect: {x3: 0x3f08e57c}
  - name: turns 30
    given: {u: [28, 29, 0x3fe35f7819218663, 0xc008f3b4570e0d4e]}
    run: fmin.fd u#3, u#4, ->sp
    expect: {sp: 0xc008f3b4570e0d4e}
  - name: turns 31
    given: {t: [0xc1b81edc], u: [28, 29, 30, 0xbfbafe69]}
    run: fmin.fs u#4, t#1, ->a0
    expect: {a0: 0xc1b81edc}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbfef176db5a5cea8]}
    run: "(fmin.fd t#1, t#1, ->t)*2"
    expect: {t: [0xbfef176db5a5cea8, 0xbfef176db5a5cea8, 0xbfef176db5a5cea8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3ffc77f2acff4fd2]}
    run: fmin.fd t#4, t#4, ->t
    expect: {t: [0x3ffc77f2acff4fd2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x404473c197c29e22]}
    run: "(fmin.fd u#1, u#1, ->u)*2"
    expect: {u: [0x404473c197c29e22, 0x404473c197c29e22, 0x404473c197c29e22]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xbfecf056f9d88dbc]}
    run: fmin.fd u#4, u#4, ->u
    expect: {u: [0xbfecf056f9d88dbc, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: &run1 fmin.fd a0, a1, ->t; fmin.fd a2, a3, ->t; fmin.fd a4, a5, ->t
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RTZ}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0x8000000000}
    run: *run1
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xa000000000}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0xc000000000}
    run: *run1
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x40031dc571fc3fdf}
    run: fmin.fd x3, x3, ->x3
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc00fcbc1022ba747, a1: 0xc00fcbc1022ba747, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fmin.fd t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: fmin.fd t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fmin.fd t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fmin.fd t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fmin.fd u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: fmin.fd u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fmin.fd u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fmin.fd u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, u: [28, 29, 30, 31]}
    run: fmin.fs u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, t: [24]}
    run: fmin.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, t: [24, 25]}
    run: fmin.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, t: [24, 25, 26]}
    run: fmin.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, t: [24, 25, 26, 27]}
    run: fmin.fs t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, u: [28]}
    run: fmin.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, u: [28, 29]}
    run: fmin.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xc12fe2d8, a1: 0xc12fe2d8, u: [28, 29, 30]}
    run: fmin.fs a0, u#4, ->a2
