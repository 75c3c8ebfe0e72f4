id: PTO-AVS-SCALAR-LR-D-ALIASES-001
summary: "LR.D: routing, own queue, aliasing, nowhere, every code"
instruction: LR.D
origin: avs fill, with the model's results
expect: {}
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
  - name: discard codes
    given: {a0: 0x978, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x978: ad90e0c0e29212f7}}
    run: |
      lr.d [a0], ->discard27, unused=5
      lr.d [a0], ->discard26, unused=5
      lr.d [a0], ->discard29, unused=5
      lr.d [a0], ->discard24, unused=5
      lr.d [a0], ->discard25, unused=5
      lr.d [a0], ->discard28, unused=5
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5f8, a0: 0x9f0, a1: 0x710, a2: 0x5c8, a3: 0x888, a4: 0x980, a5: 0x898, a6: 0x558, a7: 0x7c0, ra: 0xad0, s0: 0xab0, memory: {0x558: 4a8362ea10272fda, 0x5c8: 78c2c674126f5a2b, 0x5f8: a501ad13033ddaf2, 0x710: bc4ec2e545fb50ed, 0x7c0: a080e544fe029453, 0x888: 3901c9d8c08a3465, 0x898: 922d5e984e226cfb, 0x980: bb719b49b6c01dce, 0x9f0: be47b8043aeb768a, 0xab0: d05a592e8505f501, 0xad0: 805ba706250eb05d}}
    run: |
      lr.d.aqf [sp], ->s2, unused=1
      lr.d.rl [a0], ->s3, unused=4
      lr.d.aqf [a1], ->s4, unused=7
      lr.d.rl [a2], ->s5, unused=10
      lr.d.aqf [a3], ->s6, unused=13
      lr.d.rl [a4], ->s7, unused=16
      lr.d.aqf [a5], ->s8, unused=19
      lr.d.rl [a6], ->x0, unused=22
      lr.d.aqf [a7], ->x1, unused=25
      lr.d.rl [ra], ->x2, unused=28
      lr.d.aqf [s0], ->x3, unused=31
    expect: {s2: 0xf2da3d0313ad01a5, s3: 0x8a76eb3a04b847be, s4: 0xed50fb45e5c24ebc, s5: 0x2b5a6f1274c6c278, s6: 0x65348ac0d8c90139, s7: 0xce1dc0b6499b71bb, s8: 0xfb6c224e985e2d92, x0: 0xda2f2710ea62834a, x1: 0x539402fe44e580a0, x2: 0x5db00e2506a75b80, x3: 0x1f505852e595ad0}
  - name: turns 11 to 21
    given: {s1: 0x498, s2: 0xa08, s3: 0x798, s4: 0x638, s5: 0x618, s6: 0x928, s7: 0xa90, s8: 0x580, x0: 0x588, x1: 0x900, x2: 0x8a8, memory: {0x498: 7ec40e302306b0c9, 0x580: 2bbccca4586f359c 1b6ae598abb2778a, 0x618: e49f4dc9c8fae41b, 0x638: 4011f301188ec412, 0x798: 1eed7027577fe3c0, 0x8a8: 4f2c08cd69e53b3f, 0x900: fca87e73a1b9157d, 0x928: 736713e49f81cf46, 0xa08: 9fc40073ceeb3f5d, 0xa90: 145db10d1d0f76eb}}
    run: |
      lr.d.rl [s1], ->sp, unused=2
      lr.d.aqf [s2], ->a0, unused=5
      lr.d.rl [s3], ->a1, unused=8
      lr.d.aqf [s4], ->a2, unused=11
      lr.d.rl [s5], ->a3, unused=14
      lr.d.aqf [s6], ->a4, unused=17
      lr.d.rl [s7], ->a5, unused=20
      lr.d.aqf [s8], ->a6, unused=23
      lr.d.rl [x0], ->a7, unused=26
      lr.d.aqf [x1], ->ra, unused=29
      lr.d.rl [x2], ->s0
    expect: {sp: 0xc9b00623300ec47e, a0: 0x5d3febce7300c49f, a1: 0xc0e37f572770ed1e, a2: 0x12c48e1801f31140, a3: 0x1be4fac8c94d9fe4, a4: 0x46cf819fe4136773, a5: 0xeb760f1d0db15d14, a6: 0x9c356f58a4ccbc2b, a7: 0x8a77b2ab98e56a1b, ra: 0x7d15b9a1737ea8fc, s0: 0x3f3be569cd082c4f}
  - name: turns 22 to 31
    given: {sp: 0x588, x3: 0x7a0, t: [0x6a8, 0x4f0, 0x528, 0x878], u: [0x5c8, 0x830, 0xa78, 0x678], memory: {0x4f0: 20ecb437f98b9fcd, 0x528: 98643693aca9ca8b, 0x588: 2a8d1b5dbc2e5dd8, 0x5c8: d6975da6ad29a6eb, 0x678: 3bd824e0d4b86ad0, 0x6a8: 1d8415aa362b541b, 0x7a0: a5ee4700a18f4cd3, 0x830: ac253c748ca2bcf7, 0x879: 0bfc06f4661256, 0xa78: e75417deeafd2b09}}
    run: |
      lr.d.aqf [x3], ->s1, unused=3
      lr.d.rl [sp], ->s2, unused=6
      lr.d.aqf [t#1], ->s3, unused=9
      lr.d.rl [t#2], ->s4, unused=12
      lr.d.aqf [t#3], ->s5, unused=15
      lr.d.rl [t#4], ->s6, unused=18
      lr.d.aqf [u#1], ->s7, unused=21
      lr.d.rl [u#2], ->s8, unused=24
      lr.d.aqf [u#3], ->x0, unused=27
      lr.d.rl [u#4], ->x1, unused=30
    expect: {s1: 0xd34c8fa10047eea5, s2: 0xd85d2ebc5d1b8d2a, s3: 0x1b542b36aa15841d, s4: 0xcd9f8bf937b4ec20, s5: 0x8bcaa9ac93366498, s6: 0x561266f406fc0b00, s7: 0xeba629ada65d97d6, s8: 0xf7bca28c743c25ac, x0: 0x92bfdeade1754e7, x1: 0xd06ab8d4e024d83b}
