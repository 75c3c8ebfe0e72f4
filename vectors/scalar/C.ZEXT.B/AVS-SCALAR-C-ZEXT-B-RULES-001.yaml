id: AVS-SCALAR-C-ZEXT-B-RULES-001
summary: "C.ZEXT.B: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.ZEXT.B
origin: avs fill, with the model's results
run: c.zext.b a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x10bf92de4bbef20d}
  expect: {t: [13]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [13, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x783a91e845fefaf4, GLOBAL_PTR: 0x272b1829ef651aba}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f19cb0e35b1846e, ETEMP_ACR0: 0xcb80a4657ee9c77e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.zext.b sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0x8961f86fcef928bb]}
    run: c.zext.b t#1, ->t
    expect: {t: [0xbb, 0x8961f86fcef928bb]}
  - name: turn 25
    given: {t: [24, 0x6d8601779345a865]}
    run: c.zext.b t#2, ->t
    expect: {t: [101, 24, 0x6d8601779345a865]}
  - name: turn 26
    given: {t: [24, 25, 0xe7eaf44a0e7f9cfd]}
    run: c.zext.b t#3, ->t
    expect: {t: [0xfd, 24, 25, 0xe7eaf44a0e7f9cfd]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x2cf306d166a5d4c0]}
    run: c.zext.b t#4, ->t
    expect: {t: [0xc0, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x37fdd2573c99330f]}
    run: c.zext.b u#1, ->t
    expect: {t: [15]}
  - name: turn 29
    given: {u: [28, 0x6cb08c68a7049a5c]}
    run: c.zext.b u#2, ->t
    expect: {t: [92]}
  - name: turn 30
    given: {u: [28, 29, 0xc33d39491ad06ded]}
    run: c.zext.b u#3, ->t
    expect: {t: [0xed]}
  - name: turn 31
    given: {u: [28, 29, 30, 0x855b5c8ef0ec9a94]}
    run: c.zext.b u#4, ->t
    expect: {t: [0x94]}
  - name: turns 0
    given: {sp: 0xcd4d727ffc740623}
    expect: {a0: 35, t: [35]}
  - name: turns 1 to 2
    given: {a0: 0x3465b373ec3e95b7, a1: 0x6b99305836e04c8c}
    run: c.zext.b a0, ->t; c.movr t#1, ->sp; c.zext.b a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xb7, a2: 0x8c, t: [0x8c, 0xb7]}
  - name: turns 3 to 6
    given: {a2: 0x9f75ae4ada16ae32, a3: 0x122d95fea5d2089d, a4: 0xe0528c4855061330, a5: 0x9891471397451d27}
    run: c.zext.b a2, ->t; c.movr t#1, ->sp; c.zext.b a3, ->t; c.movr t#1, ->a0; c.zext.b a4, ->t; c.movr t#1, ->a1; c.zext.b a5, ->t; c.movr t#1, ->a6
    expect: {sp: 50, a0: 0x9d, a1: 48, a6: 39, t: [39, 48, 0x9d, 50]}
  - name: turns 7 to 14
    given: {a6: 0x74f82ed5bd0bf99e, a7: 0x98047dad4fc5b545, ra: 0xc9d86bc92868413, s0: 0x1b88d91cf800c6a6, s1: 0xd3b472b2c5c92f0d, s2: 0xc9fc097f12fb4e92, s3: 0xb7be19ee26caab9f, s4: 0x9a3744bb4934d1ea}
    run: |
      c.zext.b a6, ->t
      c.movr t#1, ->sp
      c.zext.b a7, ->t
      c.movr t#1, ->a0
      c.zext.b ra, ->t
      c.movr t#1, ->a1
      c.zext.b s0, ->t
      c.movr t#1, ->a2
      c.zext.b s1, ->t
      c.movr t#1, ->a3
      c.zext.b s2, ->t
      c.movr t#1, ->a4
      c.zext.b s3, ->t
      c.movr t#1, ->a5
      c.zext.b s4, ->t
      c.movr t#1, ->s5
    expect: {sp: 0x9e, a0: 69, a1: 19, a2: 0xa6, a3: 13, a4: 0x92, a5: 0x9f, s5: 0xea, t: [0xea, 0x9f, 0x92, 13]}
  - name: turns 15 to 22
    given: {s5: 0x5fdd820f3675d00c, s6: 0xc85b6876142d9ba8, s7: 0x51060b7a7ef56dd4, s8: 0xb0748f5d0f863c8a, x0: 0xc96746b719b0c383, x1: 0xf8f6d3f114639489, x2: 0x31646f032ddfff86, x3: 0xb86043312daa0d73}
    run: |
      c.zext.b s5, ->t
      c.movr t#1, ->sp
      c.zext.b s6, ->t
      c.movr t#1, ->a0
      c.zext.b s7, ->t
      c.movr t#1, ->a1
      c.zext.b s8, ->t
      c.movr t#1, ->a2
      c.zext.b x0, ->t
      c.movr t#1, ->a3
      c.zext.b x1, ->t
      c.movr t#1, ->a4
      c.zext.b x2, ->t
      c.movr t#1, ->a5
      c.zext.b x3, ->t
      c.movr t#1, ->a6
    expect: {sp: 12, a0: 0xa8, a1: 0xd4, a2: 0x8a, a3: 0x83, a4: 0x89, a5: 0x86, a6: 115, t: [115, 0x86, 0x89, 0x83]}
  - name: turns 23
    given: {sp: 0xecb5765e2c20fa34}
    expect: {a0: 52, t: [52]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x679c135b744b9ec8]}
    run: "(c.zext.b t#1, ->t)*2"
    expect: {t: [0xc8, 0xc8, 0x679c135b744b9ec8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x12d2219cf6c67a41]}
    run: c.zext.b t#4, ->t
    expect: {t: [65, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3d42f22f3ba4c40e]}
    run: "(c.zext.b u#1, ->t)*2"
    expect: {t: [14, 14]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xd72845d0b3ac8229]}
    run: c.zext.b u#4, ->t
    expect: {t: [41]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3daef7eac01afc62}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.zext.b t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.zext.b t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.zext.b t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.zext.b t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.zext.b u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.zext.b u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.zext.b u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.zext.b u#4, ->t
