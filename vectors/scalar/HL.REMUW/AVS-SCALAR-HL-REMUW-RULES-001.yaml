id: AVS-SCALAR-HL-REMUW-RULES-001
summary: "HL.REMUW: bystanders, every code, missing entries, routing, nowhere, readiness"
instruction: HL.REMUW
origin: avs fill, with the model's results
run: hl.remuw a0, a1, ->a2, a3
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
  - name: turns 0 to 5
    given: {sp: 0x3eafb7dc827f643c, a0: 0xbe807a456c1db02d, a1: 0xc6c76c955054be00, a2: 0x7b4e591816bb3965, a3: 0x8a1c38424749d882, a4: 0x5f74, a5: 0x4815, a6: 0x5599, a7: 0x41a4, ra: 0x542a, s0: 0x4e3d}
    run: |
      hl.remuw zero, a4, ->s1, s7
      hl.remuw sp, a5, ->s2, s8
      hl.remuw a0, a6, ->s3, x0
      hl.remuw a1, a7, ->s4, x1
      hl.remuw a2, ra, ->s5, x2
      hl.remuw a3, s0, ->s6, x3
    expect: {s2: 0x2f8e, s3: 0x3895, s4: 0x4098, s5: 0x117d, s6: 0x27c8, s8: 0x1cf76, x0: 0x14358, x1: 0x1394a, x2: 0x4524, x3: 0xe942}
  - name: turns 6 to 11
    given: {a4: 0xdc00e20f2485d986, a5: 0xf81cb7b602cf3556, a6: 0x37ce52f69262f76c, a7: 0xe59af219eb2baf68, ra: 0xddbdff22d8f3236d, s0: 0x53bda67697c30fcb, s1: 0x425f, s2: 0x54c7, s3: 0x6a61, s4: 0x6cc0, s5: 0x7217, s6: 0x4a87}
    run: |
      hl.remuw a4, s1, ->s7, zero
      hl.remuw a5, s2, ->s8, sp
      hl.remuw a6, s3, ->x0, a0
      hl.remuw a7, s4, ->x1, a1
      hl.remuw ra, s5, ->x2, a2
      hl.remuw s0, s6, ->x3, a3
    expect: {sp: 0x87b, a0: 0x16047, a1: 0x22998, a2: 0x1e6cd, a3: 0x2094c, s7: 0x14c5, s8: 0x41b9, x0: 0x1685, x1: 0x5d68, x2: 0x1d02, x3: 0x30b7}
  - name: turns 12 to 17
    given: {s1: 0xb4031b7250f285a7, s2: 0x739aeba07d5b23af, s3: 0xf3e2f8c73e7d614a, s4: 0x88fa4625d4f08f9b, s5: 0x4b1b51a006efde5f, s6: 0x16b047157d620a6, s7: 0x71c2, s8: 0x6317, x0: 0x426a, x1: 0x7dae, x2: 0x7c52, x3: 0x7cf0}
    run: |
      hl.remuw s1, s7, ->zero, a4
      hl.remuw s2, s8, ->sp, a5
      hl.remuw s3, x0, ->a0, a6
      hl.remuw s4, x1, ->a1, a7
      hl.remuw s5, x2, ->a2, ra
      hl.remuw s6, x3, ->a3, s0
    expect: {sp: 0x5a02, a0: 0x26f4, a1: 0x7825, a2: 0x6b4f, a3: 0x4e46, a4: 0xb629, a5: 0x143db, a6: 0xf0df, a7: 0x1b1bd, ra: 0xe48, s0: 0xb3fa}
  - name: turns 18 to 23
    given: {sp: 0x6336, a0: 0x52f3, a1: 0x40e9, a2: 0x648f, a3: 0x682e, s7: 0x7f6b00784d3813c8, s8: 0x2c2bcdaa96de9da8, x0: 0x5b8e0f36fc0f5342, x1: 0x89f5f22e1ff9f97, x2: 0xf05e9dab464e448e, x3: 0x38b5373565f1e9e8}
    run: |
      hl.remuw s7, zero, ->a4, s1
      hl.remuw s8, sp, ->a5, s2
      hl.remuw x0, a0, ->a6, s3
      hl.remuw x1, a1, ->a7, s4
      hl.remuw x2, a2, ->ra, s5
      hl.remuw x3, a3, ->s0, s6
    expect: {a4: 0x4d3813c8, a5: 0x1ba0, a6: 0x4917, a7: 0x22de, ra: 0x3e59, s0: 0x168c, s2: 0x1854c, s3: 0x309e9, s4: 0x37b51, s5: 0xb2fb, s6: 0xfa82}
  - name: turns 24 to 25
    given: {t: [0xb0470443b59e4f48, 0x42f45e211f6548df], u: [28, 29, 0x64f3, 0x7190]}
    run: hl.remuw t#1, u#3, ->s1, s7; hl.remuw t#2, u#4, ->s2, s8
    expect: {s1: 0x18b2, s2: 0x137f, s7: 0x1cc92, s8: 0x46c6}
  - name: turns 26 to 27
    given: {t: [0x49f5, 0x6211, 0x85b8f191c2347782, 0x8225eb544c63bb2a]}
    run: hl.remuw t#3, t#1, ->s3, x0; hl.remuw t#4, t#2, ->s4, x1
    expect: {s3: 0x216, s4: 0x4b31, x0: 0x2a03c, x1: 0xc769}
  - name: turns 28 to 29
    given: {t: [24, 25, 0x74d6, 0x68e1], u: [0x3c3089b380e0afa2, 0x229124947945ed8b]}
    run: hl.remuw u#1, t#3, ->s5, x2; hl.remuw u#2, t#4, ->s6, x3
    expect: {s5: 0x39b6, s6: 0x2207, x2: 0x11a62, x3: 0x12804}
  - name: turns 30 to 31
    given: {u: [0x50a6, 0x7d12, 0x173b87b1e51e862f, 0xd1d821e0b9265391]}
    run: hl.remuw u#3, u#1, ->s7, zero; hl.remuw u#4, u#2, ->s8, sp
    expect: {sp: 0x17af9, s7: 0x1cd9, s8: 0x190f}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73}
    run: hl.remuw t#1, a1, ->a2, a3
  - name: SrcL is t#2
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, t: [24]}
    run: hl.remuw t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, t: [24, 25]}
    run: hl.remuw t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, t: [24, 25, 26]}
    run: hl.remuw t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73}
    run: hl.remuw u#1, a1, ->a2, a3
  - name: SrcL is u#2
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, u: [28]}
    run: hl.remuw u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, u: [28, 29]}
    run: hl.remuw u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {a0: 0x21a6b68ebae1da22, a1: 0x5b73, u: [28, 29, 30]}
    run: hl.remuw u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x90644cb1804bb501, a1: 0x4076}
    run: hl.remuw a0, t#1, ->a2, a3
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
    given: {a0: 0x90644cb1804bb501, a1: 0x4076}
    run: hl.remuw a0, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28]}
    run: hl.remuw a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28, 29]}
    run: hl.remuw a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x90644cb1804bb501, a1: 0x4076, u: [28, 29, 30]}
    run: hl.remuw a0, u#4, ->a2, a3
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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x491a, a1: -91, a2: -91}
    run: hl.remuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x536eb14e43a824dd, a1: -91, a2: -91}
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
      hl.remuw a0, a1, ->discard29, discard27
      hl.remuw a0, a1, ->discard26, discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x52d9, 30, 31]}
    run: hl.remuw t#1, u#2, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x12448b0d2f58c1f5, 25, 26, 27], u: [28, 29]}
    run: hl.remuw t#1, u#3, ->a0, a1
