id: PTO-AVS-SCALAR-LR-D-ALIASES-001
summary: "LR.D: routing, own queue, aliasing, nowhere, every code"
instruction: LR.D
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x650], u: [28, 29, 30, 31], memory: {0x650: 8473942c7e65d5ed}}
    run: lr.d.aqrlf [t#4], ->u, unused=10
    expect: {u: [0xedd5657e2c947384, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x628], memory: {0x628: c158aacd04de3c03}}
    run: lr.d.aqrl [u#4], ->t, unused=18
    expect: {t: [0x33cde04cdaa58c1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7d0], memory: {0x7d0: e9d5cff98ffac167}}
    run: lr.d.aq [u#1], ->u, unused=13
    expect: {u: [0x67c1fa8ff9cfd5e9, 0x7d0]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8d8], memory: {0x8d8: c083e02fc24f054f}}
    run: lr.d.rl [t#1], ->t, unused=3
    expect: {t: [0x4f054fc22fe083c0, 0x8d8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4b8], memory: {0x4b8: a9bcb1a709b6bca8}}
    run: lr.d.f [t#4], ->t, unused=7
    expect: {t: [0xa8bcb609a7b1bca9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x668], memory: {0x668: c3f9d0eb470e7f5b}}
    run: lr.d.rl [u#1], ->u, unused=2
    expect: {u: [0x5b7f0e47ebd0f9c3, 0x668]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6d8], memory: {0x6d8: 7e3491580b2a1674}}
    run: lr.d.rlf [u#4], ->u, unused=16
    expect: {u: [0x74162a0b5891347e, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x878, memory: {0x878: 29b4e6e001c52073}}
    run: lr.d.rlf [x3], ->x3, unused=13
    expect: {x3: 0x7320c501e0e6b429}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x0: d6716117c3f7fa4f}}
    run: lr.d.aqrl [zero], ->a0, unused=18
    expect: {a0: 0x4ffaf7c3176171d6}
  - name: RegDst is zero
    given: {a0: 0xa70, memory: {0xa70: 536c6aed3465a2e0}}
    run: lr.d.aqf [a0], ->zero, unused=10
    expect: {}
  - name: discard codes
    given: {a0: 0x978, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x978: ad90e0c0e29212f7}}
    run: |
      lr.d [a0], ->discard27, unused=5
      lr.d [a0], ->discard26, unused=5
      lr.d [a0], ->discard29, unused=5
      lr.d [a0], ->discard24, unused=5
      lr.d [a0], ->discard25, unused=5
      lr.d [a0], ->discard28, unused=5
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x890, a0: 0x8d8, a1: 0xa08, a2: 0x6e8, a3: 0x698, a4: 0x528, a5: 0x8e8, a6: 0x7c0, a7: 0xad0, ra: 0xab0, s0: 0x498, memory: {0x0: a501ad13033ddaf2, 0x498: 7ec40e302306b0c9, 0x528: 644e2f6d922d5e98, 0x698: b287a1f503e30028, 0x6e8: 8a9b8f909cc305b1, 0x7c0: d60e8e0da080e544, 0x890: 6867a089bf242783, 0x8d8: d1f161e6c49fe315, 0x8e8: fb963c214a8362ea, 0xa08: aaf9fd33779aca20, 0xab0: d05a592e8505f501, 0xad0: 805ba706250eb05d}}
    run: |
      lr.d.aqf [zero], ->s1, unused=1
      lr.d.rl [sp], ->s2, unused=4
      lr.d.aqf [a0], ->s3, unused=7
      lr.d.rl [a1], ->s4, unused=10
      lr.d.aqf [a2], ->s5, unused=13
      lr.d.rl [a3], ->s6, unused=16
      lr.d.aqf [a4], ->s7, unused=19
      lr.d.rl [a5], ->s8, unused=22
      lr.d.aqf [a6], ->x0, unused=25
      lr.d.rl [a7], ->x1, unused=28
      lr.d.aqf [ra], ->x2, unused=31
      lr.d.rl [s0], ->x3, unused=2
    expect: {s1: 0xf2da3d0313ad01a5, s2: 0x832724bf89a06768, s3: 0x15e39fc4e661f1d1, s4: 0x20ca9a7733fdf9aa, s5: 0xb105c39c908f9b8a, s6: 0x2800e303f5a187b2, s7: 0x985e2d926d2f4e64, s8: 0xea62834a213c96fb, x0: 0x44e580a00d8e0ed6, x1: 0x5db00e2506a75b80, x2: 0x1f505852e595ad0, x3: 0xc9b00623300ec47e}
  - name: turns 12 to 23
    given: {s1: 0xa08, s2: 0x798, s3: 0x638, s4: 0x618, s5: 0x928, s6: 0xa90, s7: 0x580, s8: 0x588, x0: 0x900, x1: 0x8a8, x2: 0x7a0, x3: 0x588, memory: {0x580: 2bbccca4586f359c 2a8d1b5dbc2e5dd8, 0x618: e49f4dc9c8fae41b, 0x638: 4011f301188ec412, 0x798: 1eed7027577fe3c0 a5ee4700a18f4cd3, 0x8a8: 4f2c08cd69e53b3f, 0x900: fca87e73a1b9157d, 0x928: 736713e49f81cf46, 0xa08: 9fc40073ceeb3f5d, 0xa90: 145db10d1d0f76eb}}
    run: |
      lr.d.aqf [s1], ->zero, unused=5
      lr.d.rl [s2], ->sp, unused=8
      lr.d.aqf [s3], ->a0, unused=11
      lr.d.rl [s4], ->a1, unused=14
      lr.d.aqf [s5], ->a2, unused=17
      lr.d.rl [s6], ->a3, unused=20
      lr.d.aqf [s7], ->a4, unused=23
      lr.d.rl [s8], ->a5, unused=26
      lr.d.aqf [x0], ->a6, unused=29
      lr.d.rl [x1], ->a7
      lr.d.aqf [x2], ->ra, unused=3
      lr.d.rl [x3], ->s0, unused=6
    expect: {sp: 0xc0e37f572770ed1e, a0: 0x12c48e1801f31140, a1: 0x1be4fac8c94d9fe4, a2: 0x46cf819fe4136773, a3: 0xeb760f1d0db15d14, a4: 0x9c356f58a4ccbc2b, a5: 0xd85d2ebc5d1b8d2a, a6: 0x7d15b9a1737ea8fc, a7: 0x3f3be569cd082c4f, ra: 0xd34c8fa10047eea5, s0: 0xd85d2ebc5d1b8d2a}
  - name: turns 24 to 31
    given: {t: [0x6a8, 0x4f0, 0x528, 0x878], u: [0x5c8, 0x830, 0xa78, 0x678], memory: {0x4f0: 20ecb437f98b9fcd, 0x528: 98643693aca9ca8b, 0x5c8: d6975da6ad29a6eb, 0x678: 3bd824e0d4b86ad0, 0x6a8: 1d8415aa362b541b, 0x830: ac253c748ca2bcf7, 0x879: 0bfc06f4661256, 0xa78: e75417deeafd2b09}}
    run: |
      lr.d.aqf [t#1], ->s1, unused=9
      lr.d.rl [t#2], ->s2, unused=12
      lr.d.aqf [t#3], ->s3, unused=15
      lr.d.rl [t#4], ->s4, unused=18
      lr.d.aqf [u#1], ->s5, unused=21
      lr.d.rl [u#2], ->s6, unused=24
      lr.d.aqf [u#3], ->s7, unused=27
      lr.d.rl [u#4], ->s8, unused=30
    expect: {s1: 0x1b542b36aa15841d, s2: 0xcd9f8bf937b4ec20, s3: 0x8bcaa9ac93366498, s4: 0x561266f406fc0b00, s5: 0xeba629ada65d97d6, s6: 0xf7bca28c743c25ac, s7: 0x92bfdeade1754e7, s8: 0xd06ab8d4e024d83b}
