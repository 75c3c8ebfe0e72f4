id: AVS-SCALAR-FEQ-RULES-001
summary: "FEQ: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FEQ
origin: avs fill, with the model's results
run: feq.fs a0, a1, ->t; feq.fs a2, a3, ->t; feq.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xbf07d516, a1: 0x3f88392c, a2: -91}
  run: feq.fs a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf60b470b4d0db0f0, GLOBAL_PTR: 0x5adfb8c7a03b4654}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbaae29c660fb74f1, ETEMP_ACR0: 0x6a115c1dc2327758, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc02cb9629e8d465a, a0: 0xc12a8c8b, a1: 0x4189c0c6, a2: 0xbfed390d7b2b7e6d, a3: 0x402adf87044e8618, a4: 0xbf1985a4, a5: 0x403f5f8242dd69f0, a7: 0xc008e91975a3c403, ra: 0xc12a8c8b, s0: 0x41580648, s1: 0xbfed390d7b2b7e6d, s2: 0xc035a10ce7fa8c60, s3: 0xbf1985a4, s4: 0x403f5f8242dd69f0}
    run: feq.fd sp, a7, ->s6; feq.fs a0, ra, ->s7; feq.fs a1, s0, ->s8; feq.fd a2, s1, ->x0; feq.fd a3, s2, ->x1; feq.fs a4, s3, ->x2; feq.fd a5, s4, ->x3
    expect: {s7: 1, x0: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xbff3a8f3a47bc49f, a7: 0xbfebba75d37611b9, ra: 0xc0462cef, s0: 0x4029dbbaf7bc8657, s1: 0xbff6144bd5cb319c, s2: 0xc03907e53015fbca, s3: 0xbf8e1600, s5: 0x3feb67860b96eae7, s6: 0xc0087172c063b9e2, s7: 0xc0462cef, s8: 0xc01491e295839fe0, x0: 0xbff6144bd5cb319c, x1: 0xbffc77eb977973c4, x2: 0xc0068a67}
    run: feq.fd a6, s5, ->sp; feq.fd a7, s6, ->a0; feq.fs ra, s7, ->a1; feq.fd s0, s8, ->a2; feq.fd s1, x0, ->a3; feq.fd s2, x1, ->a4; feq.fs s3, x2, ->a5
    expect: {a1: 1, a3: 1}
  - name: turns 14 to 20
    given: {sp: 0xc041e80cdafc97dc, a0: 0xbfeeb78945fe1b70, a1: 0x4227c873, a2: 0xc220ac77, a3: 0xc04dfbeca914b512, a4: 0xbfea26fabf7d6417, s4: 0xbfe41c504a6383a5, s5: 0x404b442957450475, s6: 0xbfeeb78945fe1b70, s7: 0x41e1316f, s8: 0xc220ac77, x0: 0xc04dfbeca914b512, x1: 0xbfea26fabf7d6417, x3: 0x3ff6ed9b66be9d5f}
    run: feq.fd s4, x3, ->a6; feq.fd s5, sp, ->a7; feq.fd s6, a0, ->ra; feq.fs s7, a1, ->s0; feq.fs s8, a2, ->s1; feq.fd x0, a3, ->s2; feq.fd x1, a4, ->s3
    expect: {ra: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0x406d4f3d, a5: 0x427877a1, a6: 0xc1db505c, a7: 0xbf0421d1, x2: 0x42692c6b, x3: 0xc06cdf0d, t: [0x3fea2820fea5a531, 0x3fea2820fea5a531]}
    run: feq.fs x2, a5, ->s4; feq.fs x3, a6, ->s5; feq.fs sp, a7, ->s6; feq.fd t#1, t#2, ->s7
    expect: {s7: 1}
  - name: turns 25
    given: {t: [24, 0x3f9c118f, 0x3f9c118f]}
    run: feq.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0xbf6b9d9c, 0xc0721010]}
    run: feq.fs t#3, t#4, ->x0
  - name: turns 27
    given: {t: [24, 25, 26, 0x4028abdefac26fa6], u: [0x4028abdefac26fa6]}
    run: feq.fd t#4, u#1, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xbffc9bffba36dfa5, 0x40207e190aac6259]}
    run: feq.fd u#1, u#2, ->x2
  - name: turns 29
    given: {u: [28, 0x3ff51b18, 0x401682af]}
    run: feq.fs u#2, u#3, ->x3
  - name: turns 30
    given: {u: [28, 29, 0xbfadb259, 0xbfadb259]}
    run: feq.fs u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xbfeb6ae74f1ddcbc], u: [28, 29, 30, 0xbffa52ca6baecc91]}
    run: feq.fd u#4, t#1, ->a0
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbf0da22e]}
    run: "(feq.fs t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0xbf0da22e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xbfea5097efe8e309]}
    run: feq.fd t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x402ba112fb303486]}
    run: "(feq.fd u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0x402ba112fb303486]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x40ec17db]}
    run: feq.fs u#4, u#4, ->u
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
    run: &run1 feq.fd a0, a1, ->t; feq.fd a2, a3, ->t; feq.fd a4, a5, ->t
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
    given: {x3: 0x41158a51}
    run: feq.fs x3, x3, ->x3
    expect: {x3: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc1db1e10, a1: 0xc11b1fd5, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: feq.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: feq.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: feq.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: feq.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: feq.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: feq.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: feq.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: feq.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, u: [28, 29, 30, 31]}
    run: feq.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, t: [24]}
    run: feq.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, t: [24, 25]}
    run: feq.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, t: [24, 25, 26]}
    run: feq.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, t: [24, 25, 26, 27]}
    run: feq.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, u: [28]}
    run: feq.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, u: [28, 29]}
    run: feq.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xc0154638edfa5ca3, a1: 0x40263cfc902a7f77, u: [28, 29, 30]}
    run: feq.fd a0, u#4, ->a2
