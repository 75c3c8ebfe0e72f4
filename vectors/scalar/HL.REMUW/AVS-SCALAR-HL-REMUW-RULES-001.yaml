id: AVS-SCALAR-HL-REMUW-RULES-001
summary: "HL.REMUW: bystanders, every code, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.REMUW
origin: avs fill, with the model's results
run: hl.remuw a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4bdf47c22d548502, a1: 0x7d5b, a2: -91, a3: -91}
  expect: {a2: 0x531c, a3: 0x5c92}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa0123482bc007c5, GLOBAL_PTR: 0x4c434a1e1e27a8e7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb11ed359076aef21, ETEMP_ACR0: 0xf58223a97292a09, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x8a87f4e79ae74df, a0: 0x3eafb7dc827f643c, a1: 0xbe807a456c1db02d, a2: 0xc6c76c955054be00, a3: 0x7b4e591816bb3965, a5: 0x5f74, a6: 0x4815, a7: 0x5599, ra: 0x41a4, s0: 0x542a}
    run: hl.remuw sp, a5, ->s2, s8; hl.remuw a0, a6, ->s3, x0; hl.remuw a1, a7, ->s4, x1; hl.remuw a2, ra, ->s5, x2; hl.remuw a3, s0, ->s6, x3
    expect: {s2: 0x4c73, s3: 0x2f8e, s4: 0x3895, s5: 0x4098, s6: 0x117d, s8: 0x14657, x0: 0x1cf76, x1: 0x14358, x2: 0x1394a, x3: 0x4524}
  - name: turns 5 to 9
    given: {a4: 0x8a1c38424749d882, a5: 0xdc00e20f2485d986, a6: 0xf81cb7b602cf3556, a7: 0x37ce52f69262f76c, ra: 0xe59af219eb2baf68, s1: 0x4e3d, s2: 0x425f, s3: 0x54c7, s4: 0x6a61, s5: 0x6cc0}
    run: hl.remuw a4, s1, ->s7, sp; hl.remuw a5, s2, ->s8, a0; hl.remuw a6, s3, ->x0, a1; hl.remuw a7, s4, ->x1, a2; hl.remuw ra, s5, ->x2, a3
    expect: {sp: 0xe942, a0: 0x8cdf, a1: 0x87b, a2: 0x16047, a3: 0x22998, s7: 0x27c8, s8: 0x14c5, x0: 0x41b9, x1: 0x1685, x2: 0x5d68}
  - name: turns 10 to 14
    given: {s0: 0xddbdff22d8f3236d, s1: 0x53bda67697c30fcb, s2: 0xb4031b7250f285a7, s3: 0x739aeba07d5b23af, s4: 0xf3e2f8c73e7d614a, s6: 0x7217, s7: 0x4a87, s8: 0x71c2, x0: 0x6317, x1: 0x426a}
    run: hl.remuw s0, s6, ->x3, a4; hl.remuw s1, s7, ->sp, a5; hl.remuw s2, s8, ->a0, a6; hl.remuw s3, x0, ->a1, a7; hl.remuw s4, x1, ->a2, ra
    expect: {sp: 0x30b7, a0: 0x6195, a1: 0x5a02, a2: 0x26f4, a4: 0x1e6cd, a5: 0x2094c, a6: 0xb629, a7: 0x143db, ra: 0xf0df, x3: 0x1d02}
  - name: turns 15 to 19
    given: {sp: 0x7cf0, a0: 0x616e, a1: 0x6336, s5: 0x88fa4625d4f08f9b, s6: 0x4b1b51a006efde5f, s7: 0x16b047157d620a6, s8: 0x7f6b00784d3813c8, x0: 0x2c2bcdaa96de9da8, x2: 0x7dae, x3: 0x7c52}
    run: hl.remuw s5, x2, ->a3, s0; hl.remuw s6, x3, ->a4, s1; hl.remuw s7, sp, ->a5, s2; hl.remuw s8, a0, ->a6, s3; hl.remuw x0, a1, ->a7, s4
    expect: {a3: 0x7825, a4: 0x6b4f, a5: 0x4e46, a6: 0x2062, a7: 0x1ba0, s0: 0x1b1bd, s1: 0xe48, s2: 0xb3fa, s3: 0xcae5, s4: 0x1854c}
  - name: turns 20 to 24
    given: {sp: 0x38b5373565f1e9e8, a2: 0x52f3, a3: 0x40e9, a4: 0x648f, a5: 0x682e, x1: 0x5b8e0f36fc0f5342, x2: 0x89f5f22e1ff9f97, x3: 0xf05e9dab464e448e, t: [0xb0470443b59e4f48], u: [28, 29, 0x64f3]}
    run: hl.remuw x1, a2, ->ra, s5; hl.remuw x2, a3, ->s0, s6; hl.remuw x3, a4, ->s1, s7; hl.remuw sp, a5, ->s2, s8; hl.remuw t#1, u#3, ->s3, x0
    expect: {ra: 0x4917, s0: 0x22de, s1: 0x3e59, s2: 0x168c, s3: 0x18b2, s5: 0x309e9, s6: 0x37b51, s7: 0xb2fb, s8: 0xfa82, x0: 0x1cc92}
  - name: turns 25 to 26
    given: {t: [0x49f5, 0x42f45e211f6548df, 0x85b8f191c2347782], u: [28, 29, 30, 0x7190]}
    run: hl.remuw t#2, u#4, ->s4, x1; hl.remuw t#3, t#1, ->s5, x2
    expect: {s4: 0x137f, s5: 0x216, x1: 0x46c6, x2: 0x2a03c}
  - name: turns 27 to 28
    given: {t: [24, 0x6211, 0x74d6, 0x8225eb544c63bb2a], u: [0x3c3089b380e0afa2]}
    run: hl.remuw t#4, t#2, ->s6, x3; hl.remuw u#1, t#3, ->s7, sp
    expect: {sp: 0x11a62, s6: 0x4b31, s7: 0x39b6, x3: 0xc769}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x68e1], u: [0x50a6, 0x229124947945ed8b, 0x173b87b1e51e862f]}
    run: hl.remuw u#2, t#4, ->s8, a0; hl.remuw u#3, u#1, ->x0, a1
    expect: {a0: 0x12804, a1: 0x2d749, s8: 0x2207, x0: 0x1cd9}
  - name: turns 31
    given: {u: [28, 0x7d12, 30, 0xd1d821e0b9265391]}
    run: hl.remuw u#4, u#2, ->x1, a2
    expect: {a2: 0x17af9, x1: 0x190f}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xcb8227173d5cf0e7], u: [28, 29, 30, 0x6e47]}
    run: hl.remuw t#4, u#4, ->u, t
    expect: {t: [0x8e73, 24, 25, 26], u: [0x502, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x602e], u: [28, 29, 30, 0xcbfeeff29c198820]}
    run: hl.remuw u#4, t#4, ->t, u
    expect: {t: [0x5fd8, 24, 25, 26], u: [0x19f7c, 28, 29, 30]}
  - name: U to U
    given: {u: [0xf18b4e42d9779dd3, 0x61de]}
    run: hl.remuw u#1, u#2, ->u, u
    expect: {u: [0x238d9, 0x18a5, 0xf18b4e42d9779dd3, 0x61de]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x1a2fbf4527559875}
    run: hl.remuw x3, x3, ->x3, a0
    expect: {a0: 1, x3: 0}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x3868bd661d571816}
    run: hl.remuw x3, x3, ->a0, x3
    expect: {a0: 0, x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x491a, a2: -91}
    run: hl.remuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x536eb14e43a824dd, a2: -91}
    run: hl.remuw a0, zero, ->a1, a2
    expect: {a1: 0x43a824dd, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xf25cf15e651ac231, a1: 0x7f0f, a2: -91}
    run: hl.remuw a0, a1, ->zero, a2
    expect: {a2: 0xcbb5}
  - name: RegDst1 is zero
    given: {a0: 0x6611db11b56f56d8, a1: 0x41d8, a2: -91}
    run: hl.remuw a0, a1, ->a2, zero
    expect: {a2: 0x3b68}
  - name: discard codes
    given: {a0: 0xea87814bf722e89f, a1: 0x4fa6, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remuw a0, a1, ->discard28, discard24
      hl.remuw a0, a1, ->discard27, discard28
      hl.remuw a0, a1, ->discard29, discard27
      hl.remuw a0, a1, ->discard25, discard29
      hl.remuw a0, a1, ->discard26, discard25
      hl.remuw a0, a1, ->discard24, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.remuw t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.remuw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.remuw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.remuw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.remuw u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.remuw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.remuw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.remuw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28, 29, 30, 31]}
    run: hl.remuw u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, t: [24]}
    run: hl.remuw a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, t: [24, 25]}
    run: hl.remuw a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, t: [24, 25, 26]}
    run: hl.remuw a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, t: [24, 25, 26, 27]}
    run: hl.remuw t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28]}
    run: hl.remuw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28, 29]}
    run: hl.remuw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28, 29, 30]}
    run: hl.remuw a0, u#4, ->a2, a3
