id: AVS-SCALAR-SC-H-RULES-001
summary: "SC.H: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: SC.H
origin: avs fill, with the model's results
run: lr.h [x3], ->zero; sc.h.aq a0, [a1], ->a2
expect: {a2: 0, memory: {0xa28: 6889}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x318890cfbd43c033, a1: 0x10000, x3: 0x10000, memory_size: 131072, memory: {0x10000: 7581}}
    run: lr.h [x3], ->zero; sc.h a0, [a1], ->a2
    expect: {a2: 0, memory: {0x10000: 33c0}}
  - name: at the end of 64 KiB
    given: {a0: 0x78ee97bf88a5beff, a1: 0x2fffe, x3: 0x2ffc0, memory_size: 262144, memory: {0x2fffe: 44}}
    run: lr.h [x3], ->zero; sc.h.aqrlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0x2fffe: ffbe}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4eec83d5df598968, a1: 0xa28, a2: -91, x3: 0xa00, memory: {0xa28: ca}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0xa5ceec6ae6059536, GLOBAL_PTR: 0x7b48da2b30efc113}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1560bb9f2853c29f, ETEMP_ACR0: 0x1695a7ba8021b361, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  given: {x3: 0x7c0}
  cases:
  - name: turn 0
    given: {sp: 0x4502aa6e2e5f8ebe, a7: 0x842, s6: -91, x3: 0x840, memory: {0x842: 9a47}}
    run: lr.h [x3], ->zero; sc.h.aqf sp, [a7], ->s6
    expect: {s6: 0, memory: {0x842: be8e}}
  - name: turn 1
    given: {a0: 0xde8f2bb3bcbe0203, ra: 0x7e2, s7: -91, memory: {0x7e2: c935}}
    run: lr.h [x3], ->zero; sc.h.rl a0, [ra], ->s7
    expect: {s7: 0, memory: {0x7e2: 0302}}
  - name: turn 2
    given: {a1: 0x75472e86d714f79d, s0: 0x66a, s8: -91, x3: 0x640, memory: {0x66a: bc55}}
    run: lr.h [x3], ->zero; sc.h.aqf a1, [s0], ->s8
    expect: {s8: 0, memory: {0x66a: 9df7}}
  - name: turn 3
    given: {a2: 0x65bf76d9e6fe7e59, s1: 0x8a2, x0: -91, x3: 0x880, memory: {0x8a2: f028}}
    run: lr.h [x3], ->zero; sc.h.rl a2, [s1], ->x0
    expect: {x0: 0, memory: {0x8a2: 597e}}
  - name: turn 4
    given: {a3: 0xd82587511ed28921, s2: 0x9ee, x1: -91, x3: 0x9c0, memory: {0x9ee: 978a}}
    run: lr.h [x3], ->zero; sc.h.aqf a3, [s2], ->x1
    expect: {x1: 0, memory: {0x9ee: 2189}}
  - name: turn 5
    given: {a4: 0xc528f7538c5310c5, s3: 0x4e8, x2: -91, x3: 0x4c0, memory: {0x4e8: f55e}}
    run: lr.h [x3], ->zero; sc.h.rl a4, [s3], ->x2
    expect: {x2: 0, memory: {0x4e8: c510}}
  - name: turn 6
    given: {a5: 0x6b73e5b49d2832ce, s4: 0x73a, x2: 0x700, x3: -91, memory: {0x73a: 156c}}
    run: lr.h [x2], ->zero; sc.h.aqf a5, [s4], ->x3
    expect: {x3: 0, memory: {0x73a: ce32}}
  - name: turn 7
    given: {sp: -91, a6: 0x3a0f78f756c49b5f, s5: 0x880, x3: 0x880, memory: {0x880: b547}}
    run: lr.h [x3], ->zero; sc.h.rl a6, [s5], ->sp
    expect: {sp: 0, memory: {0x880: 5f9b}}
  - name: turn 8
    given: {a0: -91, a7: 0x5eaf976532b3bbd6, s6: 0x6c0, x3: 0x6c0, memory: {0x6c0: e0af}}
    run: lr.h [x3], ->zero; sc.h.aqf a7, [s6], ->a0
    expect: {a0: 0, memory: {0x6c0: d6bb}}
  - name: turn 9
    given: {a1: -91, ra: 0xc6b41275054e616b, s7: 0x9b8, x3: 0x980, memory: {0x9b8: cdad}}
    run: lr.h [x3], ->zero; sc.h.rl ra, [s7], ->a1
    expect: {a1: 0, memory: {0x9b8: 6b61}}
  - name: turn 10
    given: {a2: -91, s0: 0x369764231fe6f31e, s8: 0x8de, x3: 0x8c0, memory: {0x8de: 77c7}}
    run: lr.h [x3], ->zero; sc.h.aqf s0, [s8], ->a2
    expect: {a2: 0, memory: {0x8de: 1ef3}}
  - name: turn 11
    given: {a3: -91, s1: 0xfdafe7a06f605609, x0: 0x4be, x3: 0x480, memory: {0x4be: d490}}
    run: lr.h [x3], ->zero; sc.h.rl s1, [x0], ->a3
    expect: {a3: 0, memory: {0x4be: 0956}}
  - name: turn 12
    given: {a4: -91, s2: 0xe1d1ba0317826a99, x1: 0x84e, x3: 0x840, memory: {0x84e: 90de}}
    run: lr.h [x3], ->zero; sc.h.aqf s2, [x1], ->a4
    expect: {a4: 0, memory: {0x84e: 996a}}
  - name: turn 13
    given: {a5: -91, s3: 0x1ab52a70710a07db, x2: 0xa32, x3: 0xa00, memory: {0xa32: 0203}}
    run: lr.h [x3], ->zero; sc.h.rl s3, [x2], ->a5
    expect: {a5: 0, memory: {0xa32: db07}}
  - name: turn 14
    given: {a6: -91, s4: 0x4d162101691d9446, x2: 0x880, x3: 0x8a6, memory: {0x8a6: 48a6}}
    run: lr.h [x2], ->zero; sc.h.aqf s4, [x3], ->a6
    expect: {a6: 0, memory: {0x8a6: 4694}}
  - name: turn 15
    given: {sp: 0x44e, a7: -91, s5: 0x81d6b1f5666df1ad, x3: 0x440, memory: {0x44e: 1ca8}}
    run: lr.h [x3], ->zero; sc.h.rl s5, [sp], ->a7
    expect: {a7: 0, memory: {0x44e: adf1}}
  - name: turn 16
    given: {a0: 0x7ca, ra: -91, s6: 0x758a59c536fb2dca, memory: {0x7ca: aaff}}
    run: lr.h [x3], ->zero; sc.h.aqf s6, [a0], ->ra
    expect: {ra: 0, memory: {0x7ca: ca2d}}
  - name: turn 17
    given: {a1: 0xaf8, s0: -91, s7: 0x5246d11ddcbb3e22, x3: 0xac0, memory: {0xaf8: 2fde}}
    run: lr.h [x3], ->zero; sc.h.rl s7, [a1], ->s0
    expect: {s0: 0, memory: {0xaf8: 223e}}
  - name: turn 18
    given: {a2: 0x7fe, s1: -91, s8: 0xf1f271a6a360b5ad, memory: {0x7fe: 8860}}
    run: lr.h [x3], ->zero; sc.h.aqf s8, [a2], ->s1
    expect: {s1: 0, memory: {0x7fe: adb5}}
  - name: turn 19
    given: {a3: 0x64c, s2: -91, x0: 0x2f055747ee5d9f60, x3: 0x640, memory: {0x64c: 8215}}
    run: lr.h [x3], ->zero; sc.h.rl x0, [a3], ->s2
    expect: {s2: 0, memory: {0x64c: 609f}}
  - name: turn 20
    given: {a4: 0x688, s3: -91, x1: 0xbfd24c948665df65, x3: 0x680, memory: {0x688: 4ecd}}
    run: lr.h [x3], ->zero; sc.h.aqf x1, [a4], ->s3
    expect: {s3: 0, memory: {0x688: 65df}}
  - name: turn 21
    given: {a5: 0x91a, s4: -91, x2: 0xa0982fb132863095, x3: 0x900, memory: {0x91a: eecb}}
    run: lr.h [x3], ->zero; sc.h.rl x2, [a5], ->s4
    expect: {s4: 0, memory: {0x91a: 9530}}
  - name: turn 22
    given: {a6: 0x846, s5: -91, x2: 0x840, x3: 0xe241a626c651198f, memory: {0x846: fef0}}
    run: lr.h [x2], ->zero; sc.h.aqf x3, [a6], ->s5
    expect: {s5: 0, memory: {0x846: 8f19}}
  - name: turn 23
    given: {sp: 0x1b3cf0e6bc9d2369, a7: 0x8fe, s6: -91, x3: 0x8c0, memory: {0x8fe: 66d2}}
    run: lr.h [x3], ->zero; sc.h.rl sp, [a7], ->s6
    expect: {s6: 0, memory: {0x8fe: 6923}}
  - name: turn 24
    given: {s7: -91, x3: 0x540, t: [0xa42e7aea42b285a3, 0x56a], memory: {0x56a: 6c20}}
    run: lr.h [x3], ->zero; sc.h.aqf t#1, [t#2], ->s7
    expect: {s7: 0, memory: {0x56a: a385}}
  - name: turn 25
    given: {s8: -91, x3: 0x780, t: [24, 0xe951701c2b554c45, 0x7a2], memory: {0x7a2: 30fa}}
    run: lr.h [x3], ->zero; sc.h.rl t#2, [t#3], ->s8
    expect: {s8: 0, memory: {0x7a2: 454c}}
  - name: turn 26
    given: {x0: -91, x3: 0x600, t: [24, 25, 0xe313ee643161b524, 0x628], memory: {0x628: 2378}}
    run: lr.h [x3], ->zero; sc.h.aqf t#3, [t#4], ->x0
    expect: {x0: 0, memory: {0x628: 24b5}}
  - name: turn 27
    given: {x1: -91, x3: 0x440, t: [24, 25, 26, 0xbb1936a614c3d623], u: [0x46a], memory: {0x46a: 48e3}}
    run: lr.h [x3], ->zero; sc.h.rl t#4, [u#1], ->x1
    expect: {x1: 0, memory: {0x46a: 23d6}}
  - name: turn 28
    given: {x2: -91, x3: 0x500, u: [0x846114c48311ad36, 0x530], memory: {0x530: 08d4}}
    run: lr.h [x3], ->zero; sc.h.aqf u#1, [u#2], ->x2
    expect: {x2: 0, memory: {0x530: 36ad}}
  - name: turn 29
    given: {x2: 0x800, x3: -91, u: [28, 0x371c5eb15285951f, 0x814], memory: {0x814: 123d}}
    run: lr.h [x2], ->zero; sc.h.rl u#2, [u#3], ->x3
    expect: {x3: 0, memory: {0x814: 1f95}}
  - name: turn 30
    given: {sp: -91, x3: 0x8c0, u: [28, 29, 0x4ff719cfb7a8043e, 0x8e2], memory: {0x8e2: 5b4d}}
    run: lr.h [x3], ->zero; sc.h.aqf u#3, [u#4], ->sp
    expect: {sp: 0, memory: {0x8e2: 3e04}}
  - name: turn 31
    given: {a0: -91, x3: 0xa40, t: [0xa54], u: [28, 29, 30, 0xede06b27a9301a1f], memory: {0xa54: ed9a}}
    run: lr.h [x3], ->zero; sc.h.rl u#4, [t#1], ->a0
    expect: {a0: 0, memory: {0xa54: 1f1a}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {x3: 0x900, t: [0x914], memory: {0x914: 4327}}
    run: lr.h [x3], ->zero; (sc.h.rlf t#1, [t#1], ->t)*2
    expect: {t: [1, 0, 0x914], memory: {0x914: 1409}}
  - name: all from t#4
    given: {x3: 0x4c0, t: [24, 25, 26, 0x4c0], memory: {0x4c0: d128}}
    run: lr.h [x3], ->zero; sc.h.aq t#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x4c0: c004}}
  - name: all from u#1
    given: {x3: 0x880, u: [0x8b4], memory: {0x8b4: 1d01}}
    run: lr.h [x3], ->zero; (sc.h.aq u#1, [u#1], ->u)*2
    expect: {u: [1, 0, 0x8b4], memory: {0x8b4: b408}}
  - name: all from u#4
    given: {x3: 0x480, u: [28, 29, 30, 0x4b2], memory: {0x4b2: e041}}
    run: lr.h [x3], ->zero; sc.h.rl u#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x4b2: b204}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {x3: 0xa00, t: [24, 25, 26, 0x7dfdffc8e68e8129], u: [28, 29, 30, 0xa06], memory: {0xa06: 0f57}}
    run: lr.h [x3], ->zero; sc.h.aq t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0xa06: 2981}}
  - name: full queues, U to T
    given: {x3: 0x780, t: [24, 25, 26, 0x7ba], u: [28, 29, 30, 0xea6e60e2a4e2d3f], memory: {0x7ba: e3b2}}
    run: lr.h [x3], ->zero; sc.h.aqrlf u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x7ba: 3f2d}}
  - name: U to U
    given: {x3: 0x9c0, u: [0xfe3f5dba36e8c5c5, 0x9de], memory: {0x9de: 80b7}}
    run: lr.h [x3], ->zero; sc.h.aqf u#1, [u#2], ->u
    expect: {u: [0, 0xfe3f5dba36e8c5c5, 0x9de], memory: {0x9de: c5c5}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6a2, x2: 0x680, x3: 0xe504796f501cb5cb, memory: {0x6a2: 90ed}}
    run: lr.h [x2], ->zero; sc.h.rl x3, [a0], ->x3
    expect: {x3: 0, memory: {0x6a2: cbb5}}
  - name: RegDst is SrcR
    given: {a0: 0x8f73bacc0ccbe477, x2: 0x940, x3: 0x946, memory: {0x946: 042d}}
    run: lr.h [x2], ->zero; sc.h.aq a0, [x3], ->x3
    expect: {x3: 0, memory: {0x946: 77e4}}
  - name: one register in every source
    given: {a0: -91, x2: 0x640, x3: 0x65c, memory: {0x65c: 9312}}
    run: lr.h [x2], ->zero; sc.h.aqrl x3, [x3], ->a0
    expect: {a0: 0, memory: {0x65c: 5c06}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x2: 0x9c0, x3: 0x9e2, memory: {0x9e2: 5fad}}
    run: lr.h [x2], ->zero; sc.h.rlf x3, [x3], ->x3
    expect: {x3: 0, memory: {0x9e2: e209}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7cc, x3: 0x7c0, memory: {0x7cc: e4e3}}
    run: lr.h [x3], ->zero; sc.h.rl zero, [a0], ->a1
    expect: {a1: 0, memory: {0x7cc: 0000}}
  - name: SrcR is zero
    given: {a0: 0x6338fee35bb9c411, memory: {0x0: 7061}}
    run: lr.h [x3], ->zero; sc.h a0, [zero], ->a1
    expect: {a1: 0, memory: {0x0: 11c4}}
  - name: RegDst is zero
    given: {a0: 0xc962e6702a3d3bbd, a1: 0x926, x3: 0x900, memory: {0x926: 1c77}}
    run: lr.h [x3], ->zero; sc.h.rl a0, [a1], ->zero
    expect: {memory: {0x926: bd3b}}
  - name: discard codes
    given: {a0: 0x44da03fc04c944ea, a1: 0x470, x3: 0x440, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x470: 5893}}
    run: |
      lr.h [x3], ->zero
      sc.h a0, [a1], ->discard27
      sc.h a0, [a1], ->discard26
      sc.h a0, [a1], ->discard28
      sc.h a0, [a1], ->discard24
      sc.h a0, [a1], ->discard25
      sc.h a0, [a1], ->discard29
    expect: {memory: {0x470: ea44}}
