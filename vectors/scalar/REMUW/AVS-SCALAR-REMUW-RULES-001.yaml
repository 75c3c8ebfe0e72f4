id: AVS-SCALAR-REMUW-RULES-001
summary: "REMUW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: REMUW
origin: avs fill, with the model's results
run: remuw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd40a1866a257e03c, a1: 0x70dd, a2: -91}
  expect: {a2: 0x2d4d}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xde3b502d331a2040, GLOBAL_PTR: 0xfa22a95568b608e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa5a1b2cfec2468fa, ETEMP_ACR0: 0x2ae4669a98edebf, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf655ec15635a1759, a0: 0x70b602c1f8fdf772, a1: 0xe54c3a7b7f66d2f9, a2: 0x4c638d3e9c4cf8e1, a3: 0xe97acc8d526b9428, a4: 0x87384fdd9ae439d7, a5: 0xa9da77e313815695, a7: 0x720f, ra: 0x65bb, s0: 0x526c, s1: 0x41a5, s2: 0x6a5d, s3: 0x687e, s4: 0x55b9}
    run: remuw sp, a7, ->s6; remuw a0, ra, ->s7; remuw a1, s0, ->s8; remuw a2, s1, ->x0; remuw a3, s2, ->x1; remuw a4, s3, ->x2; remuw a5, s4, ->x3
    expect: {s6: 0x5c86, s7: 0x4711, s8: 0x3b09, x0: 0x10ef, x1: 0x2da5, x2: 0x4c49, x3: 0x540e}
  - name: turns 7 to 13
    given: {a6: 0xbd92618db59e1a53, a7: 0x83484a5e9493071b, ra: 0xb9d4531c68a70d2f, s0: 0xd561476ee5cf7a45, s1: 0xdb292613d63de228, s2: 0x2c6708673e3d9fd1, s3: 0x5b5e1d65df8a3dca, s5: 0x7028, s6: 0x429a, s7: 0x6268, s8: 0x4093, x0: 0x6631, x1: 0x7850, x2: 0x451b}
    run: remuw a6, s5, ->sp; remuw a7, s6, ->a0; remuw ra, s7, ->a1; remuw s0, s8, ->a2; remuw s1, x0, ->a3; remuw s2, x1, ->a4; remuw s3, x2, ->a5
    expect: {sp: 0x1473, a0: 0x1279, a1: 0x5597, a2: 0x1382, a3: 0x3c16, a4: 0x3521, a5: 0x2a27}
  - name: turns 14 to 20
    given: {sp: 0x7bd9, a0: 0x572b, a1: 0x5f29, a2: 0x5f79, a3: 0x7ef6, a4: 0x735c, s4: 0x7db6dcdd7906ad0f, s5: 0x39365562d6ac2b38, s6: 0xd267621f189981ee, s7: 0x96f51924cdef25f7, s8: 0xc37546137483f289, x0: 0x8da4e8b9aa1e8290, x1: 0x2b13d1292ece4d63, x3: 0x6807}
    run: remuw s4, x3, ->a6; remuw s5, sp, ->a7; remuw s6, a0, ->ra; remuw s7, a1, ->s0; remuw s8, a2, ->s1; remuw x0, a3, ->s2; remuw x1, a4, ->s3
    expect: {a6: 60, a7: 0x3903, ra: 0x4d84, s0: 0xcce, s1: 0x337d, s2: 0x6dc2, s3: 0x3f9b}
  - name: turns 21 to 24
    given: {sp: 0x1f4d531ba918f072, a5: 0x70ac, a6: 0x62ec, a7: 0x74f2, x2: 0x284e7d74241fcfff, x3: 0x465f35c23f763b75, t: [0x5131b2675e7e14f2, 0x74a0]}
    run: remuw x2, a5, ->s4; remuw x3, a6, ->s5; remuw sp, a7, ->s6; remuw t#1, t#2, ->s7
    expect: {s4: 0x5b3b, s5: 0x3f11, s6: 0x71b0, s7: 0x6ab2}
  - name: turns 25
    given: {t: [24, 0xbf124a5d07fed388, 0x4835]}
    run: remuw t#2, t#3, ->s8
    expect: {s8: 0x3550}
  - name: turns 26
    given: {t: [24, 25, 0x8af1b632b314af95, 0x40c7]}
    run: remuw t#3, t#4, ->x0
    expect: {x0: 0x9ff}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9af12703900435f3], u: [0x6aa7]}
    run: remuw t#4, u#1, ->x1
    expect: {x1: 0x3eca}
  - name: turns 28
    given: {u: [0x1097e1c2729cc1e1, 0x497b]}
    run: remuw u#1, u#2, ->x2
    expect: {x2: 0x3c5d}
  - name: turns 29
    given: {u: [28, 0x268b158833908b97, 0x5389]}
    run: remuw u#2, u#3, ->x3
    expect: {x3: 0x861}
  - name: turns 30
    given: {u: [28, 29, 0xd3a608a3190d91a6, 0x71f6]}
    run: remuw u#3, u#4, ->sp
    expect: {sp: 0x266c}
  - name: turns 31
    given: {t: [0x77bc], u: [28, 29, 30, 0x8d3b516715ef9556]}
    run: remuw u#4, t#1, ->a0
    expect: {a0: 0x3a6e}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd25e7ce14cfd0e2b]}
    run: "(remuw t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0xd25e7ce14cfd0e2b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x44b5a3919f6bb3c]}
    run: remuw t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xcfa56ed5500ac2c3]}
    run: "(remuw u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0xcfa56ed5500ac2c3]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x50a76572421a1204]}
    run: remuw u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4c1f11dff8fe975b], u: [28, 29, 30, 0x7b61]}
    run: remuw t#4, u#4, ->u
    expect: {u: [0x937, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4235], u: [28, 29, 30, 0x813a26c3cafba072]}
    run: remuw u#4, t#4, ->t
    expect: {t: [0x28b1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x3bb33764ac4b1177, 0x770b]}
    run: remuw u#1, u#2, ->u
    expect: {u: [0x40d6, 0x3bb33764ac4b1177, 0x770b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x48c8, x3: 0x5d3d0c2fba7e1ca1}
    run: remuw x3, a0, ->x3
    expect: {x3: 0x2ba9}
  - name: RegDst is SrcR
    given: {a0: 0xfb508408e49d0af5, x3: 0x75d2}
    run: remuw a0, x3, ->x3
    expect: {x3: 0x1a8f}
  - name: one register in every source
    given: {a0: -91, x3: 0xe9bf433390dff81f}
    run: remuw x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x52c380e98a9693cf}
    run: remuw x3, x3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x5bb5}
    run: remuw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc974ec0434adabe2}
    run: remuw a0, zero, ->a1
    expect: {a1: 0x34adabe2}
  - name: RegDst is zero
    given: {a0: 0xff71284d1c1b3347, a1: 0x4cb6}
    run: remuw a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x9d05d13ae75d8c1a, a1: 0x5b67, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: remuw a0, a1, ->discard29; remuw a0, a1, ->discard24; remuw a0, a1, ->discard26; remuw a0, a1, ->discard28; remuw a0, a1, ->discard25; remuw a0, a1, ->discard27
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3528f11794414d21, a1: 0x6440, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: remuw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: remuw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: remuw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: remuw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: remuw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: remuw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: remuw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: remuw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, u: [28, 29, 30, 31]}
    run: remuw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, t: [24]}
    run: remuw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, t: [24, 25]}
    run: remuw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, t: [24, 25, 26]}
    run: remuw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, t: [24, 25, 26, 27]}
    run: remuw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, u: [28]}
    run: remuw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, u: [28, 29]}
    run: remuw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xe5b35c8c9795944e, a1: 0x7fb6, u: [28, 29, 30]}
    run: remuw a0, u#4, ->a2
