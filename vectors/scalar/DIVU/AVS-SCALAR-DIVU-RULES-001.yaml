id: AVS-SCALAR-DIVU-RULES-001
summary: "DIVU: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: DIVU
origin: avs fill, with the model's results
run: divu a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4440f5f131bb4618, a1: 0x796f, a2: -91}
  expect: {a2: 0x8fe396c4628c}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5210d3d85ed28f54, GLOBAL_PTR: 0xea05a6ef329d400b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5f903996db6a47bb, ETEMP_ACR0: 0x20fd6861d6d628c5, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xb4bd783e8e3da096, a0: 0x8b1416724f74a9ce, a1: 0x6c9d2ea527e935c0, a2: 0x29813e375f5ad105, a3: 0x1dbd403128d188b3, a4: 0x534961ec0a1245c0, a5: 0x3e44151e0cb4f4cd, a7: 0x4f0c, ra: 0x488e, s0: 0x65d5, s1: 0x5810, s2: 0x518b, s3: 0x5069, s4: 0x71ee}
    run: divu sp, a7, ->s6; divu a0, ra, ->s7; divu a1, s0, ->s8; divu a2, s1, ->x0; divu a3, s2, ->x1; divu a4, s3, ->x2; divu a5, s4, ->x3
    expect: {s6: 0x2495798c0789b, s7: 0x1eab880605c76, s8: 0x1110caa186970, x0: 0x78a7dc4a7c37, x1: 0x5d5d69c96376, x2: 0x1092867850e64, x3: 0x8be95d403d22}
  - name: turns 7 to 13
    given: {a6: 0x83e1e4120482df01, a7: 0xeb76200548490bdb, ra: 0x4a5668eabdaeb198, s0: 0x9c436ec99fe72d6b, s1: 0x77c4a930ef1e4451, s2: 0xd7f5fb5aefee6ae8, s3: 0xaf263b8be3dd2afc, s5: 0x5371, s6: 0x76c2, s7: 0x6401, s8: 0x685d, x0: 0x6427, x1: 0x425d, x2: 0x5e95}
    run: divu a6, s5, ->sp; divu a7, s6, ->a0; divu ra, s7, ->a1; divu s0, s8, ->a2; divu s1, x0, ->a3; divu s2, x1, ->a4; divu s3, x2, ->a5
    expect: {sp: 0x1949e321861ec, a0: 0x1fb9266227586, a1: 0xbe4bf23a5ac3, a2: 0x17f4f38a295c1, a3: 0x13223e5b07e07, a4: 0x34114b5a69501, a5: 0x1da112fc7083a}
  - name: turns 14 to 20
    given: {sp: 0x66da, a0: 0x7eea, a1: 0x4e5d, a2: 0x5fa8, a3: 0x72c0, a4: 0x5b8c, s4: 0xfefa0355ef50a912, s5: 0x5cf9a52e64073d2d, s6: 0xc2ae63e9923363d3, s7: 0x48c9d347947be118, s8: 0xf8b6ff438740b253, x0: 0x982b831df6d7a804, x1: 0x409ac95c58aa4bc9, x3: 0x555e}
    run: divu s4, x3, ->a6; divu s5, sp, ->a7; divu s6, a0, ->ra; divu s7, a1, ->s0; divu s8, a2, ->s1; divu x0, a3, ->s2; divu x1, a4, ->s3
    expect: {a6: 0x2fca061b7e145, a7: 0xe76add50229b, ra: 0x188b1a9afadf4, s0: 0xedc9a775519b, s1: 0x2999f7ae4ba57, s2: 0x1537b495305c8, s3: 0xb4a8c24f014a}
  - name: turns 21 to 24
    given: {sp: 0x8dd4643d9743a254, a5: 0x742d, a6: 0x5a9c, a7: 0x6c15, x2: 0x52ab9515cbdb4f94, x3: 0x4e1dbda0edbb7d84, t: [0xa030e89d00cf49c6, 0x75af]}
    run: divu x2, a5, ->s4; divu x3, a6, ->s5; divu sp, a7, ->s6; divu t#1, t#2, ->s7
    expect: {s4: 0xb62b2b07226e, s5: 0xdcb3e93b2c94, s6: 0x14fef03df765c, s7: 0x15c77ae9a92e9}
  - name: turns 25
    given: {t: [24, 0x252965762c7ea4af, 0x7443]}
    run: divu t#2, t#3, ->s8
    expect: {s8: 0x51d3d1b59a68}
  - name: turns 26
    given: {t: [24, 25, 0xbd5db7641b917bbf, 0x5456]}
    run: divu t#3, t#4, ->x0
    expect: {x0: 0x23ed11bddb415}
  - name: turns 27
    given: {t: [24, 25, 26, 0x2c6281dd7fa89d40], u: [0x603a]}
    run: divu t#4, u#1, ->x1
    expect: {x1: 0x7614add0513b}
  - name: turns 28
    given: {u: [0xfc58e9a9b75693d, 0x5422]}
    run: divu u#1, u#2, ->x2
    expect: {x2: 0x2ffd82d91432}
  - name: turns 29
    given: {u: [28, 0xa46c0473ce58dbcb, 0x4424]}
    run: divu u#2, u#3, ->x3
    expect: {x3: 0x269b909279984}
  - name: turns 30
    given: {u: [28, 29, 0x555b31e78c566099, 0x542e]}
    run: divu u#3, u#4, ->sp
    expect: {sp: 0x10393f7d256fc}
  - name: turns 31
    given: {t: [0x55c2], u: [28, 29, 30, 0xcabafe1c4bd1df09]}
    run: divu u#4, t#1, ->a0
    expect: {a0: 0x25d2e51594bbf}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x286eaf4c166be59c]}
    run: "(divu t#1, t#1, ->t)*2"
    expect: {t: [1, 1, 0x286eaf4c166be59c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe0af55c8607100f3]}
    run: divu t#4, t#4, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x64133457c7b3f85d]}
    run: "(divu u#1, u#1, ->u)*2"
    expect: {u: [1, 1, 0x64133457c7b3f85d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x85bae251b0317094]}
    run: divu u#4, u#4, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7441100500643a98], u: [28, 29, 30, 0x40d1]}
    run: divu t#4, u#4, ->u
    expect: {u: [0x1cb28ced0a045, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5393], u: [28, 29, 30, 0x8a1932eddecffd5c]}
    run: divu u#4, t#4, ->t
    expect: {t: [0x1a703fedfaace, 24, 25, 26]}
  - name: U to U
    given: {u: [0x75d27cb128293c75, 0x4876]}
    run: divu u#1, u#2, ->u
    expect: {u: [0x1a042326a6074, 0x75d27cb128293c75, 0x4876]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6d1e, x3: 0x6b4baef46b1af9bd}
    run: divu x3, a0, ->x3
    expect: {x3: 0xfbb9f9550507}
  - name: RegDst is SrcR
    given: {a0: 0x6c2ab6a81955d958, x3: 0x758d}
    run: divu a0, x3, ->x3
    expect: {x3: 0xeb9057dc59a5}
  - name: one register in every source
    given: {a0: -91, x3: 0xb56a4326a9feda2e}
    run: divu x3, x3, ->a0
    expect: {a0: 1}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x585bd8b3480e99b1}
    run: divu x3, x3, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6d00}
    run: divu zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x7aa0c371c07aee41}
    run: divu a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xce34ff6b4b6f9c53, a1: 0x6c6a}
    run: divu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xcd52a2cd50c4c766, a1: 0x6098, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: divu a0, a1, ->discard28; divu a0, a1, ->discard27; divu a0, a1, ->discard25; divu a0, a1, ->discard29; divu a0, a1, ->discard24; divu a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x7e7a4b5400019676, a1: 0x4a2b, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: divu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: divu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: divu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: divu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: divu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: divu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: divu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: divu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, u: [28, 29, 30, 31]}
    run: divu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, t: [24]}
    run: divu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, t: [24, 25]}
    run: divu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, t: [24, 25, 26]}
    run: divu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, t: [24, 25, 26, 27]}
    run: divu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, u: [28]}
    run: divu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, u: [28, 29]}
    run: divu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x96e61a993ae9951d, a1: 0x618a, u: [28, 29, 30]}
    run: divu a0, u#4, ->a2
