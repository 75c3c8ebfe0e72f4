id: AVS-SCALAR-SC-W-RULES-001
summary: "SC.W: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: SC.W
origin: avs fill, with the model's results
run: lr.w [x3], ->zero; sc.w.rlf a0, [a1], ->a2
expect: {a2: 0, memory: {0x8e8: 8884f8cd}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x5895fcb646310bed, a1: 0x10000, x3: 0x10000, memory_size: 131072, memory: {0x10000: e48e4e45}}
    expect: {a2: 0, memory: {0x10000: ed0b3146}}
  - name: at the end of 64 KiB
    given: {a0: 0x9ff6be0047eb5751, a1: 0x2fffc, x3: 0x2ffc0, memory_size: 262144, memory: {0x2fffc: 14a86049}}
    run: lr.w [x3], ->zero; sc.w.rl a0, [a1], ->a2
    expect: {a2: 0, memory: {0x2fffc: 5157eb47}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdd9a0fc2cdf88488, a1: 0x8e8, a2: -91, x3: 0x8c0, memory: {0x8e8: 1f6ee32c}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0x7227a2f07e9d9158, GLOBAL_PTR: 0x92bbf76a3c519883}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6ce7900dd376dcff, ETEMP_ACR0: 0x2202e9c1457c4729, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  given: {x3: 0xa80}
  cases:
  - name: turn 0
    given: {sp: 0x17ec3a957eb272cf, a7: 0x8e4, s6: -91, x3: 0x8c0, memory: {0x8e4: 4a674b16}}
    run: lr.w [x3], ->zero; sc.w.aqf sp, [a7], ->s6
    expect: {s6: 0, memory: {0x8e4: cf72b27e}}
  - name: turn 1
    given: {a0: 0x1e386cd1da974bc4, ra: 0x8f0, s7: -91, x3: 0x8c0, memory: {0x8f0: eafb4c}}
    run: lr.w [x3], ->zero; sc.w.rl a0, [ra], ->s7
    expect: {s7: 0, memory: {0x8f0: c44b97da}}
  - name: turn 2
    given: {a1: 0xc4721d2db2b80cdb, s0: 0x708, s8: -91, x3: 0x700, memory: {0x708: d0361ef9}}
    run: lr.w [x3], ->zero; sc.w.aqf a1, [s0], ->s8
    expect: {s8: 0, memory: {0x708: db0cb8b2}}
  - name: turn 3
    given: {a2: 0xc2533e720e4ebc89, s1: 0x878, x0: -91, x3: 0x840, memory: {0x878: 880943b4}}
    run: lr.w [x3], ->zero; sc.w.rl a2, [s1], ->x0
    expect: {x0: 0, memory: {0x878: 89bc4e0e}}
  - name: turn 4
    given: {a3: 0xf2868f1eea1afef8, s2: 0x670, x1: -91, x3: 0x640, memory: {0x670: c262b90b}}
    run: lr.w [x3], ->zero; sc.w.aqf a3, [s2], ->x1
    expect: {x1: 0, memory: {0x670: f8fe1aea}}
  - name: turn 5
    given: {a4: 0xfdf2440a01a9e316, s3: 0xa00, x2: -91, x3: 0xa00, memory: {0xa00: e28c65db}}
    run: lr.w [x3], ->zero; sc.w.rl a4, [s3], ->x2
    expect: {x2: 0, memory: {0xa00: 16e3a901}}
  - name: turn 6
    given: {a5: 0xf9cb28dd1723a83f, s4: 0x47c, x2: 0x440, x3: -91, memory: {0x47c: 6f7f8a38}}
    run: lr.w [x2], ->zero; sc.w.aqf a5, [s4], ->x3
    expect: {x3: 0, memory: {0x47c: 3fa82317}}
  - name: turn 7
    given: {sp: -91, a6: 0x4443c2acd8dc3cc, s5: 0xae4, x3: 0xac0, memory: {0xae4: 85571e2e}}
    run: lr.w [x3], ->zero; sc.w.rl a6, [s5], ->sp
    expect: {sp: 0, memory: {0xae4: ccc38dcd}}
  - name: turn 8
    given: {a0: -91, a7: 0x121fd8ad1835f25b, s6: 0x604, x3: 0x600, memory: {0x604: acb2af5a}}
    run: lr.w [x3], ->zero; sc.w.aqf a7, [s6], ->a0
    expect: {a0: 0, memory: {0x604: 5bf23518}}
  - name: turn 9
    given: {a1: -91, ra: 0x8725d6f1245d773, s7: 0xa9c, memory: {0xa9c: 7bb19f39}}
    run: lr.w [x3], ->zero; sc.w.rl ra, [s7], ->a1
    expect: {a1: 0, memory: {0xa9c: 73d74512}}
  - name: turn 10
    given: {a2: -91, s0: 0xdb6509d2a03cef3b, s8: 0x484, x3: 0x480, memory: {0x484: ed675858}}
    run: lr.w [x3], ->zero; sc.w.aqf s0, [s8], ->a2
    expect: {a2: 0, memory: {0x484: 3bef3ca0}}
  - name: turn 11
    given: {a3: -91, s1: 0x8dbbe1cc0c3d568, x0: 0xab0, memory: {0xab0: 4d0e374d}}
    run: lr.w [x3], ->zero; sc.w.rl s1, [x0], ->a3
    expect: {a3: 0, memory: {0xab0: 68d5c3c0}}
  - name: turn 12
    given: {a4: -91, s2: 0x56ac25efef19480e, x1: 0xaa0, memory: {0xaa0: 88a9cca1}}
    run: lr.w [x3], ->zero; sc.w.aqf s2, [x1], ->a4
    expect: {a4: 0, memory: {0xaa0: 0e4819ef}}
  - name: turn 13
    given: {a5: -91, s3: 0xe0bd61db8af0ce2f, x2: 0x974, x3: 0x940, memory: {0x974: 03f264c8}}
    run: lr.w [x3], ->zero; sc.w.rl s3, [x2], ->a5
    expect: {a5: 0, memory: {0x974: 2fcef08a}}
  - name: turn 14
    given: {a6: -91, s4: 0x443d80d436d2f7dc, x2: 0x680, x3: 0x6b8, memory: {0x6b8: f8a5a920}}
    run: lr.w [x2], ->zero; sc.w.aqf s4, [x3], ->a6
    expect: {a6: 0, memory: {0x6b8: dcf7d236}}
  - name: turn 15
    given: {sp: 0x7f8, a7: -91, s5: 0xed18e58886e06213, x3: 0x7c0, memory: {0x7f8: 9a9006b6}}
    run: lr.w [x3], ->zero; sc.w.rl s5, [sp], ->a7
    expect: {a7: 0, memory: {0x7f8: 1362e086}}
  - name: turn 16
    given: {a0: 0x484, ra: -91, s6: 0xc236bd1b346872e7, x3: 0x480, memory: {0x484: ee6beec8}}
    run: lr.w [x3], ->zero; sc.w.aqf s6, [a0], ->ra
    expect: {ra: 0, memory: {0x484: e7726834}}
  - name: turn 17
    given: {a1: 0x5f8, s0: -91, s7: 0x2b72339be3c223c1, x3: 0x5c0, memory: {0x5f8: 04779268}}
    run: lr.w [x3], ->zero; sc.w.rl s7, [a1], ->s0
    expect: {s0: 0, memory: {0x5f8: c123c2e3}}
  - name: turn 18
    given: {a2: 0xab4, s1: -91, s8: 0x73b30b1adf3dfea2, memory: {0xab4: 55fae77c}}
    run: lr.w [x3], ->zero; sc.w.aqf s8, [a2], ->s1
    expect: {s1: 0, memory: {0xab4: a2fe3ddf}}
  - name: turn 19
    given: {a3: 0x61c, s2: -91, x0: 0x1837e8e11153b65e, x3: 0x600, memory: {0x61c: f0f1cb81}}
    run: lr.w [x3], ->zero; sc.w.rl x0, [a3], ->s2
    expect: {s2: 0, memory: {0x61c: 5eb65311}}
  - name: turn 20
    given: {a4: 0x4a0, s3: -91, x1: 0x6e4ead46831d9a39, x3: 0x480, memory: {0x4a0: 75a28e8f}}
    run: lr.w [x3], ->zero; sc.w.aqf x1, [a4], ->s3
    expect: {s3: 0, memory: {0x4a0: 399a1d83}}
  - name: turn 21
    given: {a5: 0x6f8, s4: -91, x2: 0x4d53f2a84d8bd929, x3: 0x6c0, memory: {0x6f8: 9bc2e21a}}
    run: lr.w [x3], ->zero; sc.w.rl x2, [a5], ->s4
    expect: {s4: 0, memory: {0x6f8: 29d98b4d}}
  - name: turn 22
    given: {a6: 0x9c8, s5: -91, x2: 0x9c0, x3: 0xd44f957950cebd1, memory: {0x9c8: 7a8d30e3}}
    run: lr.w [x2], ->zero; sc.w.aqf x3, [a6], ->s5
    expect: {s5: 0, memory: {0x9c8: d1eb0c95}}
  - name: turn 23
    given: {sp: 0x78a3a2bbadcdb558, a7: 0x744, s6: -91, x3: 0x740, memory: {0x744: 2347341a}}
    run: lr.w [x3], ->zero; sc.w.rl sp, [a7], ->s6
    expect: {s6: 0, memory: {0x744: 58b5cdad}}
  - name: turn 24
    given: {s7: -91, x3: 0x540, t: [0xe457a1824a85b956, 0x578], memory: {0x578: 46246ca7}}
    run: lr.w [x3], ->zero; sc.w.aqf t#1, [t#2], ->s7
    expect: {s7: 0, memory: {0x578: 56b9854a}}
  - name: turn 25
    given: {s8: -91, x3: 0x4c0, t: [24, 0x508c85d5944ca1d7, 0x4f0], memory: {0x4f0: fc4498de}}
    run: lr.w [x3], ->zero; sc.w.rl t#2, [t#3], ->s8
    expect: {s8: 0, memory: {0x4f0: d7a14c94}}
  - name: turn 26
    given: {x0: -91, x3: 0x700, t: [24, 25, 0x45a3608c9d47289a, 0x734], memory: {0x734: 0e8f09e8}}
    run: lr.w [x3], ->zero; sc.w.aqf t#3, [t#4], ->x0
    expect: {x0: 0, memory: {0x734: 9a28479d}}
  - name: turn 27
    given: {x1: -91, x3: 0x6c0, t: [24, 25, 26, 0xf59a202e0afab35c], u: [0x6fc], memory: {0x6fc: c5a917bf}}
    run: lr.w [x3], ->zero; sc.w.rl t#4, [u#1], ->x1
    expect: {x1: 0, memory: {0x6fc: 5cb3fa0a}}
  - name: turn 28
    given: {x2: -91, x3: 0x840, u: [0x212dbe8d6dbba91a, 0x87c], memory: {0x87c: c15df672}}
    run: lr.w [x3], ->zero; sc.w.aqf u#1, [u#2], ->x2
    expect: {x2: 0, memory: {0x87c: 1aa9bb6d}}
  - name: turn 29
    given: {x2: 0x540, x3: -91, u: [28, 0x906de113c7fed87a, 0x564], memory: {0x564: 01ce256b}}
    run: lr.w [x2], ->zero; sc.w.rl u#2, [u#3], ->x3
    expect: {x3: 0, memory: {0x564: 7ad8fec7}}
  - name: turn 30
    given: {sp: -91, x3: 0x700, u: [28, 29, 0xfa1fc46ae6cc9f90, 0x73c], memory: {0x73c: 1405ec57}}
    run: lr.w [x3], ->zero; sc.w.aqf u#3, [u#4], ->sp
    expect: {sp: 0, memory: {0x73c: 909fcce6}}
  - name: turn 31
    given: {a0: -91, x3: 0xac0, t: [0xac0], u: [28, 29, 30, 0xea7e1045591944d5], memory: {0xac0: 9a2e35e7}}
    run: lr.w [x3], ->zero; sc.w.rl u#4, [t#1], ->a0
    expect: {a0: 0, memory: {0xac0: d5441959}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {x3: 0x6c0}
  cases:
  - name: all from t#1
    given: {x3: 0x700, t: [0x718], memory: {0x718: 70202bbe}}
    run: lr.w [x3], ->zero; (sc.w.aq t#1, [t#1], ->t)*2
    expect: {t: [1, 0, 0x718], memory: {0x718: 18070000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6f8], memory: {0x6f8: 25e3dea5}}
    run: lr.w [x3], ->zero; sc.w t#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x6f8: f8060000}}
  - name: all from u#1
    given: {u: [0x6e4], memory: {0x6e4: 313f1dda}}
    run: lr.w [x3], ->zero; (sc.w.aq u#1, [u#1], ->u)*2
    expect: {u: [1, 0, 0x6e4], memory: {0x6e4: e4060000}}
  - name: all from u#4
    given: {x3: 0x840, u: [28, 29, 30, 0x84c], memory: {0x84c: d272e5c9}}
    run: lr.w [x3], ->zero; sc.w.rlf u#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x84c: 4c080000}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {x3: 0x940, t: [24, 25, 26, 0x5d34d2c1de828be6], u: [28, 29, 30, 0x970], memory: {0x970: e6923bfa}}
    run: lr.w [x3], ->zero; sc.w t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x971: 8b82de}}
  - name: full queues, U to T
    given: {x3: 0x640, t: [24, 25, 26, 0x678], u: [28, 29, 30, 0x64f3dfb5cf6d353c], memory: {0x678: 554c1d0b}}
    run: lr.w [x3], ->zero; sc.w.aq u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x678: 3c356dcf}}
  - name: U to U
    given: {x3: 0x440, u: [0xe71ba8c1222e61fd, 0x444], memory: {0x444: 0ebb0d24}}
    run: lr.w [x3], ->zero; sc.w.rl u#1, [u#2], ->u
    expect: {u: [0, 0xe71ba8c1222e61fd, 0x444], memory: {0x444: fd612e22}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x86c, x2: 0x840, x3: 0x2527072623521598, memory: {0x86c: d9c74d86}}
    run: lr.w [x2], ->zero; sc.w.aqrl x3, [a0], ->x3
    expect: {x3: 0, memory: {0x86c: 98155223}}
  - name: RegDst is SrcR
    given: {a0: 0x95c61c199dbff3da, x2: 0x440, x3: 0x45c, memory: {0x45c: 9288fe3e}}
    run: lr.w [x2], ->zero; sc.w a0, [x3], ->x3
    expect: {x3: 0, memory: {0x45c: daf3bf9d}}
  - name: one register in every source
    given: {a0: -91, x2: 0x900, x3: 0x938, memory: {0x938: f3fca3b7}}
    run: lr.w [x2], ->zero; sc.w.rlf x3, [x3], ->a0
    expect: {a0: 0, memory: {0x938: 38090000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x2: 0x480, x3: 0x4b8, memory: {0x4b8: 1a4b43be}}
    run: lr.w [x2], ->zero; sc.w.aqf x3, [x3], ->x3
    expect: {x3: 0, memory: {0x4b8: b8040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9c4, x3: 0x9c0, memory: {0x9c4: fc01a864}}
    run: lr.w [x3], ->zero; sc.w.aqrlf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x9c4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xee6cc4c516ae658c, memory: {0x0: 0d758bbf}}
    run: lr.w [x3], ->zero; sc.w.rl a0, [zero], ->a1
    expect: {a1: 0, memory: {0x0: 8c65ae16}}
  - name: RegDst is zero
    given: {a0: 0x4284e4c7c8078d0f, a1: 0x4b4, x3: 0x480, memory: {0x4b4: 74971e4a}}
    run: lr.w [x3], ->zero; sc.w.f a0, [a1], ->zero
    expect: {memory: {0x4b4: 0f8d07c8}}
  - name: discard codes
    given: {a0: 0xe4d3212dc9770009, a1: 0xab0, x3: 0xa80, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xab0: 8eaedb12}}
    run: |
      lr.w [x3], ->zero
      sc.w.rlf a0, [a1], ->discard27
      sc.w.rlf a0, [a1], ->discard26
      sc.w.rlf a0, [a1], ->discard25
      sc.w.rlf a0, [a1], ->discard28
      sc.w.rlf a0, [a1], ->discard24
      sc.w.rlf a0, [a1], ->discard29
    expect: {memory: {0xab0: 090077c9}}
