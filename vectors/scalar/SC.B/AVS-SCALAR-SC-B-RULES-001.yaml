id: AVS-SCALAR-SC-B-RULES-001
summary: "SC.B: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: SC.B
origin: avs fill, with the model's results
run: lr.b [x3], ->zero; sc.b.rl a0, [a1], ->a2
expect: {a2: 0, memory: {0x79d: 42}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x6ce09f000162039a, a1: 0x10000, x3: 0x10000, memory_size: 131072, memory: {0x10000: 79}}
    run: lr.b [x3], ->zero; sc.b.aqf a0, [a1], ->a2
    expect: {a2: 0, memory: {0x10000: 9a}}
  - name: at the end of 64 KiB
    given: {a0: 0xe9bc6f33f0cde9fc, a1: 0x2ffff, x3: 0x2ffc0, memory_size: 262144, memory: {0x2ffff: a7}}
    run: lr.b [x3], ->zero; sc.b.aqrlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0x2ffff: fc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x506e578221c12842, a1: 0x79d, a2: -91, x3: 0x780, memory: {0x79d: c4}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0xed916fd9b20c6915, GLOBAL_PTR: 0xf3974ab4c047ae01}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdc6dfe8a6db29325, ETEMP_ACR0: 0x6d40b02f8afaaafd, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  given: {x3: 0x8c0}
  cases:
  - name: turn 0
    given: {sp: 0x9aceafb2934d299c, a7: 0x8f5, s6: -91, memory: {0x8f5: f2}}
    run: lr.b [x3], ->zero; sc.b.aqf sp, [a7], ->s6
    expect: {s6: 0, memory: {0x8f5: 9c}}
  - name: turn 1
    given: {a0: 0x7d1149097a758542, ra: 0x46b, s7: -91, x3: 0x440, memory: {0x46b: 5b}}
    run: lr.b [x3], ->zero; sc.b.rl a0, [ra], ->s7
    expect: {s7: 0, memory: {0x46b: 42}}
  - name: turn 2
    given: {a1: 0xffed05921e9d1fc0, s0: 0x470, s8: -91, x3: 0x440, memory: {0x470: 44}}
    run: lr.b [x3], ->zero; sc.b.aqf a1, [s0], ->s8
    expect: {s8: 0, memory: {0x470: c0}}
  - name: turn 3
    given: {a2: 0x7d2359be560112d7, s1: 0x8bd, x0: -91, x3: 0x880, memory: {0x8bd: d4}}
    run: lr.b [x3], ->zero; sc.b.rl a2, [s1], ->x0
    expect: {x0: 0, memory: {0x8bd: d7}}
  - name: turn 4
    given: {a3: 0x6b08df4b0c2fca6, s2: 0x983, x1: -91, x3: 0x980, memory: {0x983: cf}}
    run: lr.b [x3], ->zero; sc.b.aqf a3, [s2], ->x1
    expect: {x1: 0, memory: {0x983: a6}}
  - name: turn 5
    given: {a4: 0xdf190a00af32a08d, s3: 0xa0e, x2: -91, x3: 0xa00, memory: {0xa0e: e6}}
    run: lr.b [x3], ->zero; sc.b.rl a4, [s3], ->x2
    expect: {x2: 0, memory: {0xa0e: 8d}}
  - name: turn 6
    given: {a5: 0x8753ff5a2560789c, s4: 0xa01, x2: 0xa00, x3: -91, memory: {0xa01: 9c}}
    run: lr.b [x2], ->zero; sc.b.aqf a5, [s4], ->x3
    expect: {x3: 0}
  - name: turn 7
    given: {sp: -91, a6: 0xd6212751077b1c92, s5: 0x45f, x3: 0x440, memory: {0x45f: ec}}
    run: lr.b [x3], ->zero; sc.b.rl a6, [s5], ->sp
    expect: {sp: 0, memory: {0x45f: 92}}
  - name: turn 8
    given: {a0: -91, a7: 0x67c26bcf58fb341f, s6: 0x8d9, memory: {0x8d9: 06}}
    run: lr.b [x3], ->zero; sc.b.aqf a7, [s6], ->a0
    expect: {a0: 0, memory: {0x8d9: 1f}}
  - name: turn 9
    given: {a1: -91, ra: 0x6946f7381f23f986, s7: 0x8d6, memory: {0x8d6: 32}}
    run: lr.b [x3], ->zero; sc.b.rl ra, [s7], ->a1
    expect: {a1: 0, memory: {0x8d6: 86}}
  - name: turn 10
    given: {a2: -91, s0: 0x95d0169a6ee99d4a, s8: 0x873, x3: 0x840, memory: {0x873: 7c}}
    run: lr.b [x3], ->zero; sc.b.aqf s0, [s8], ->a2
    expect: {a2: 0, memory: {0x873: 4a}}
  - name: turn 11
    given: {a3: -91, s1: 0xe0482df0a80f0d0e, x0: 0xa1c, x3: 0xa00, memory: {0xa1c: ba}}
    run: lr.b [x3], ->zero; sc.b.rl s1, [x0], ->a3
    expect: {a3: 0, memory: {0xa1c: 0e}}
  - name: turn 12
    given: {a4: -91, s2: 0xdfddfefae0cb3a8c, x1: 0xafd, x3: 0xac0, memory: {0xafd: 16}}
    run: lr.b [x3], ->zero; sc.b.aqf s2, [x1], ->a4
    expect: {a4: 0, memory: {0xafd: 8c}}
  - name: turn 13
    given: {a5: -91, s3: 0x2c891e1920901d86, x2: 0x831, x3: 0x800, memory: {0x831: 26}}
    run: lr.b [x3], ->zero; sc.b.rl s3, [x2], ->a5
    expect: {a5: 0, memory: {0x831: 86}}
  - name: turn 14
    given: {a6: -91, s4: 0x768196f794421b41, x2: 0xac0, x3: 0xadb, memory: {0xadb: 0a}}
    run: lr.b [x2], ->zero; sc.b.aqf s4, [x3], ->a6
    expect: {a6: 0, memory: {0xadb: 41}}
  - name: turn 15
    given: {sp: 0x7e3, a7: -91, s5: 0xa074ccacc88e74a4, x3: 0x7c0, memory: {0x7e3: cc}}
    run: lr.b [x3], ->zero; sc.b.rl s5, [sp], ->a7
    expect: {a7: 0, memory: {0x7e3: a4}}
  - name: turn 16
    given: {a0: 0xaef, ra: -91, s6: 0x5da72103c7b1abea, x3: 0xac0, memory: {0xaef: 1c}}
    run: lr.b [x3], ->zero; sc.b.aqf s6, [a0], ->ra
    expect: {ra: 0, memory: {0xaef: ea}}
  - name: turn 17
    given: {a1: 0x517, s0: -91, s7: 0x10fbe479b2ce17fc, x3: 0x500, memory: {0x517: 3c}}
    run: lr.b [x3], ->zero; sc.b.rl s7, [a1], ->s0
    expect: {s0: 0, memory: {0x517: fc}}
  - name: turn 18
    given: {a2: 0xa66, s1: -91, s8: 0xda5011c5acb220dc, x3: 0xa40, memory: {0xa66: 77}}
    run: lr.b [x3], ->zero; sc.b.aqf s8, [a2], ->s1
    expect: {s1: 0, memory: {0xa66: dc}}
  - name: turn 19
    given: {a3: 0x79c, s2: -91, x0: 0xe48fafd07f05b5c8, x3: 0x780, memory: {0x79c: 21}}
    run: lr.b [x3], ->zero; sc.b.rl x0, [a3], ->s2
    expect: {s2: 0, memory: {0x79c: c8}}
  - name: turn 20
    given: {a4: 0x743, s3: -91, x1: 0x69dd2f09dc2f2e6a, x3: 0x740, memory: {0x743: a7}}
    run: lr.b [x3], ->zero; sc.b.aqf x1, [a4], ->s3
    expect: {s3: 0, memory: {0x743: 6a}}
  - name: turn 21
    given: {a5: 0x693, s4: -91, x2: 0xd0c9c4d808b2749, x3: 0x680, memory: {0x693: 85}}
    run: lr.b [x3], ->zero; sc.b.rl x2, [a5], ->s4
    expect: {s4: 0, memory: {0x693: 49}}
  - name: turn 22
    given: {a6: 0x669, s5: -91, x2: 0x640, x3: 0xd15e28e9264b53a6, memory: {0x669: 1c}}
    run: lr.b [x2], ->zero; sc.b.aqf x3, [a6], ->s5
    expect: {s5: 0, memory: {0x669: a6}}
  - name: turn 23
    given: {sp: 0xd5ffdfa477707f84, a7: 0x4a3, s6: -91, x3: 0x480, memory: {0x4a3: 22}}
    run: lr.b [x3], ->zero; sc.b.rl sp, [a7], ->s6
    expect: {s6: 0, memory: {0x4a3: 84}}
  - name: turn 24
    given: {s7: -91, x3: 0x940, t: [0x3b8c7c2fe87bbcd7, 0x950], memory: {0x950: 63}}
    run: lr.b [x3], ->zero; sc.b.aqf t#1, [t#2], ->s7
    expect: {s7: 0, memory: {0x950: d7}}
  - name: turn 25
    given: {s8: -91, x3: 0x540, t: [24, 0xab00bf217714d28, 0x548], memory: {0x548: b2}}
    run: lr.b [x3], ->zero; sc.b.rl t#2, [t#3], ->s8
    expect: {s8: 0, memory: {0x548: 28}}
  - name: turn 26
    given: {x0: -91, x3: 0x880, t: [24, 25, 0x2878968b5e864e6c, 0x8a0], memory: {0x8a0: bf}}
    run: lr.b [x3], ->zero; sc.b.aqf t#3, [t#4], ->x0
    expect: {x0: 0, memory: {0x8a0: 6c}}
  - name: turn 27
    given: {x1: -91, x3: 0x7c0, t: [24, 25, 26, 0xccbce4a01d7e38ce], u: [0x7cf], memory: {0x7cf: 7a}}
    run: lr.b [x3], ->zero; sc.b.rl t#4, [u#1], ->x1
    expect: {x1: 0, memory: {0x7cf: ce}}
  - name: turn 28
    given: {x2: -91, x3: 0x880, u: [0xfb51f3843a96ed7d, 0x882], memory: {0x882: f9}}
    run: lr.b [x3], ->zero; sc.b.aqf u#1, [u#2], ->x2
    expect: {x2: 0, memory: {0x882: 7d}}
  - name: turn 29
    given: {x2: 0x780, x3: -91, u: [28, 0x251a051cf9c920f7, 0x7bf], memory: {0x7bf: ee}}
    run: lr.b [x2], ->zero; sc.b.rl u#2, [u#3], ->x3
    expect: {x3: 0, memory: {0x7bf: f7}}
  - name: turn 30
    given: {sp: -91, x3: 0x480, u: [28, 29, 0x9d9914cd7810aa6f, 0x4a6], memory: {0x4a6: df}}
    run: lr.b [x3], ->zero; sc.b.aqf u#3, [u#4], ->sp
    expect: {sp: 0, memory: {0x4a6: 6f}}
  - name: turn 31
    given: {a0: -91, x3: 0x500, t: [0x51d], u: [28, 29, 30, 0xa05a9ff787bbdc47], memory: {0x51d: 1e}}
    run: lr.b [x3], ->zero; sc.b.rl u#4, [t#1], ->a0
    expect: {a0: 0, memory: {0x51d: 47}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {x3: 0xac0, t: [0xac3], memory: {0xac3: 64}}
    run: lr.b [x3], ->zero; (sc.b.aqrlf t#1, [t#1], ->t)*2
    expect: {t: [1, 0, 0xac3], memory: {0xac3: c3}}
  - name: all from t#4
    given: {x3: 0x780, t: [24, 25, 26, 0x7a9], memory: {0x7a9: 92}}
    run: lr.b [x3], ->zero; sc.b.f t#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x7a9: a9}}
  - name: all from u#1
    given: {x3: 0x680, u: [0x681], memory: {0x681: 8c}}
    run: lr.b [x3], ->zero; (sc.b.aqrlf u#1, [u#1], ->u)*2
    expect: {u: [1, 0, 0x681], memory: {0x681: 81}}
  - name: all from u#4
    given: {x3: 0x900, u: [28, 29, 30, 0x932], memory: {0x932: cf}}
    run: lr.b [x3], ->zero; sc.b.rlf u#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x932: 32}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {x3: 0x780, t: [24, 25, 26, 0x55bf618fc4341709], u: [28, 29, 30, 0x7bd], memory: {0x7bd: 8a}}
    run: lr.b [x3], ->zero; sc.b.rlf t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x7bd: 09}}
  - name: full queues, U to T
    given: {x3: 0x500, t: [24, 25, 26, 0x52c], u: [28, 29, 30, 0x4dd23b4a4a5cf9af], memory: {0x52c: 1a}}
    run: lr.b [x3], ->zero; sc.b.aqrl u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x52c: af}}
  - name: U to U
    given: {x3: 0x900, u: [0x82d6001ca85233b4, 0x92f], memory: {0x92f: 1e}}
    run: lr.b [x3], ->zero; sc.b.aqrl u#1, [u#2], ->u
    expect: {u: [0, 0x82d6001ca85233b4, 0x92f], memory: {0x92f: b4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x77b, x2: 0x740, x3: 0xcb59e9341646df91, memory: {0x77b: 95}}
    run: lr.b [x2], ->zero; sc.b.f x3, [a0], ->x3
    expect: {x3: 0, memory: {0x77b: 91}}
  - name: RegDst is SrcR
    given: {a0: 0x771908a25ad3eda9, x2: 0x800, x3: 0x828, memory: {0x828: 48}}
    run: lr.b [x2], ->zero; sc.b.aqrl a0, [x3], ->x3
    expect: {x3: 0, memory: {0x828: a9}}
  - name: one register in every source
    given: {a0: -91, x2: 0x8c0, x3: 0x8d2, memory: {0x8d2: d5}}
    run: lr.b [x2], ->zero; sc.b.aq x3, [x3], ->a0
    expect: {a0: 0, memory: {0x8d2: d2}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x2: 0x8c0, x3: 0x8e2, memory: {0x8e2: c0}}
    run: lr.b [x2], ->zero; sc.b.aqrlf x3, [x3], ->x3
    expect: {x3: 0, memory: {0x8e2: e2}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x67e, x3: 0x640, memory: {0x67e: 84}}
    run: lr.b [x3], ->zero; sc.b.rlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x67e: 00}}
  - name: SrcR is zero
    given: {a0: 0x258790bd2800f020, memory: {0x0: 3f}}
    run: lr.b [x3], ->zero; sc.b a0, [zero], ->a1
    expect: {a1: 0, memory: {0x0: 20}}
  - name: RegDst is zero
    given: {a0: 0x415232d3ee041ab5, a1: 0x584, x3: 0x580, memory: {0x584: d5}}
    run: lr.b [x3], ->zero; sc.b.aqrl a0, [a1], ->zero
    expect: {memory: {0x584: b5}}
  - name: discard codes
    given: {a0: 0xae724ec5d9e5cce, a1: 0x4c3, x3: 0x4c0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4c3: dd}}
    run: |
      lr.b [x3], ->zero
      sc.b.aqrl a0, [a1], ->discard28
      sc.b.aqrl a0, [a1], ->discard29
      sc.b.aqrl a0, [a1], ->discard24
      sc.b.aqrl a0, [a1], ->discard25
      sc.b.aqrl a0, [a1], ->discard26
      sc.b.aqrl a0, [a1], ->discard27
    expect: {memory: {0x4c3: ce}}
