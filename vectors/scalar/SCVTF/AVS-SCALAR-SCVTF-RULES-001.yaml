id: AVS-SCALAR-SCVTF-RULES-001
summary: "SCVTF: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: SCVTF
origin: avs fill, with the model's results
run: scvtf.sw2fd a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x84b0efd5, a1: -91}
  expect: {a1: 0xc1ded3c40ac00000}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2fe7a86641a5f6ee, GLOBAL_PTR: 0xbc3be76aad799dae}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x465017f712872b7d, ETEMP_ACR0: 0x3a2b8d8c2729d9c2, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x26e958404a28c196, a0: 0x42480d7d, a1: 0xe9acadb4, a2: 0xe2e9813451adea94, a3: 0xbec35dc4fa02f0ab, a4: 0x3c7d4500, a5: 0x3b366910, a6: 0xc4d29a40, a7: 0xc9476c02c6bd1e91, ra: 0xdd496284, s0: 0x7b5920242d8c51d9}
    run: |
      scvtf.sd2fs sp, ->s2
      scvtf.sw2fd a0, ->s3
      scvtf.sw2fs a1, ->s4
      scvtf.sd2fd a2, ->s5
      scvtf.sd2fs a3, ->s6
      scvtf.sw2fs a4, ->s7
      scvtf.sw2fd a5, ->s8
      scvtf.sw2fd a6, ->x0
      scvtf.sd2fd a7, ->x1
      scvtf.sw2fs ra, ->x2
      scvtf.sd2fd s0, ->x3
    expect: {s2: 0x5e1ba561, s3: 0x41d092035f400000, s4: 0xcdb29a92, s5: 0xc3bd167ecbae5215, s6: 0xde827944, s7: 0x4e71f514, s8: 0x41cd9b3488000000, x0: 0xc1cd96b2e0000000, x1: 0xc3cb5c49fe9ca171, x2: 0xce0ada76, x3: 0x43ded648090b6314, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x6e1f48713ef07f65, s2: 0xd4a8984a3c45635, s3: 0x38b28db6, s4: 0xc0d121fab9ea89e1, s5: 0x5e998ba9, s6: 0x13fac9a26d499712, s7: 0x57c58e7c, s8: 0x8c4a8e69ce43d4ec, x0: 0x567984db28f06c95, x1: 0x50652aee889b0e69, x2: 0x3261ae88}
    run: |
      scvtf.sd2fd s1, ->sp
      scvtf.sd2fs s2, ->a0
      scvtf.sw2fd s3, ->a1
      scvtf.sd2fs s4, ->a2
      scvtf.sw2fd s5, ->a3
      scvtf.sd2fd s6, ->a4
      scvtf.sw2fs s7, ->a5
      scvtf.sd2fs s8, ->a6
      scvtf.sd2fs x0, ->a7
      scvtf.sd2fs x1, ->ra
      scvtf.sw2fd x2, ->s0
    expect: {sp: 0x43db87d21c4fbc20, a0: 0x5d54a898, a1: 0x41cc5946db000000, a2: 0xde7cbb78, a3: 0x41d7a662ea400000, a4: 0x43b3fac9a26d4997, a5: 0x4eaf8b1d, a6: 0xdee76ae3, a7: 0x5eacf30a, ra: 0x5ea0ca56, s0: 0x41c930d744000000, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0xa831aaa1, x3: 0xcd9851dd, t: [0xd846029229f767be, 0x4c776dee, 0x57cd1504, 0xa92c2b9a8e56b0c8], u: [0x2c507ffff10f3195, 0xd3ac3caf, 0xe76846634b876438, 0x4cee881f3d74113d]}
    run: |
      scvtf.sw2fs x3, ->s1
      scvtf.sw2fd sp, ->s2
      scvtf.sd2fs t#1, ->s3
      scvtf.sw2fd t#2, ->s4
      scvtf.sw2fd t#3, ->s5
      scvtf.sd2fd t#4, ->s6
      scvtf.sd2fs u#1, ->s7
      scvtf.sw2fs u#2, ->s8
      scvtf.sd2fs u#3, ->x0
      scvtf.sd2fs u#4, ->x1
    expect: {s1: 0xce499eb9, s2: 0xc1d5f39557c00000, s3: 0xde1ee7f6, s4: 0x41d31ddb7b800000, s5: 0x41d5f34541000000, s6: 0xc3d5b4f5195c6a54, s7: 0x5e314200, s8: 0xce314f0d, x0: 0xddc4bdcd, x1: 0x5e99dd10, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x154f5185]}
    run: "(scvtf.sw2fs t#1, ->t)*2"
    expect: {t: [0x4e9b54f5, 0x4daa7a8c, 0x154f5185], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x57b8058510c90e3c]}
    run: scvtf.sd2fd t#4, ->t
    expect: {t: [0x43d5ee0161443244, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x36f36ebb]}
    run: "(scvtf.sw2fs u#1, ->u)*2"
    expect: {u: [0x4e9cb79b, 0x4e5bcdbb, 0x36f36ebb], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x775436dc4f3ee5c0]}
    run: scvtf.sd2fs u#4, ->u
    expect: {u: [0x5eeea86e, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xce858ee8612e63a5, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: scvtf.sd2fs t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: scvtf.sd2fs t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: scvtf.sd2fs t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: scvtf.sd2fs t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: scvtf.sd2fs u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: scvtf.sd2fs u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: scvtf.sd2fs u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: scvtf.sd2fs u#4, ->a1
