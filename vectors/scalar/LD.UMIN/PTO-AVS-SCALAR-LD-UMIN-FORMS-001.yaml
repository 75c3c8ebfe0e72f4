id: PTO-AVS-SCALAR-LD-UMIN-FORMS-001
summary: "LD.UMIN: routing, aliasing, nowhere, every code"
instruction: LD.UMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7e0], u: [28, 29, 30, 0x5da050c5b17b1550], memory: {0x7e0: 8908e0b47538325f}}
    run: ld.umin.aq [t#4], u#4, ->u
    expect: {u: [0x5f323875b4e00889, 28, 29, 30], memory: {0x7e0: 50157bb1c550a05d}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x67536cbd021d2c93], u: [28, 29, 30, 0x4e8], memory: {0x4e8: 69c1957cc3b3dd6b}}
    run: ld.umin.aqf [u#4], t#4, ->t
    expect: {t: [0x6bddb3c37c95c169, 24, 25, 26], memory: {0x4e8: 932c1d02bd6c5367}}
  - name: U to U
    given: {u: [0x5c8, 0x6bed5f2158020070], memory: {0x5c8: cea8bf864a40f07c}}
    run: ld.umin.aqrlf [u#1], u#2, ->u
    expect: {u: [0x7cf0404a86bfa8ce, 0x5c8, 0x6bed5f2158020070], memory: {0x5c8: 70000258215fed6b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x585446edb4a5ac56, x3: 0x780, memory: {0x780: bba340af4c260978}}
    run: ld.umin.aqrl [x3], a0, ->x3
    expect: {x3: 0x7809264caf40a3bb, memory: {0x780: 56aca5b4ed465458}}
  - name: RegDst is SrcR
    given: {a0: 0x630, x3: 0x4cce93f1fa470937, memory: {0x630: 6e1a1ebe86746c68}}
    run: ld.umin.aq [a0], x3, ->x3
    expect: {x3: 0x686c7486be1e1a6e, memory: {0x630: 370947faf193ce4c}}
  - name: one register in every source
    given: {a0: -91, x3: 0x618, memory: {0x618: 9bdd9ae6b989e462}}
    run: ld.umin.aqf [x3], x3, ->a0
    expect: {a0: 0x62e489b9e69add9b, memory: {0x618: 1806000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x56cebac06e6778bd, memory: {0x0: 83a9a7b2781ff559}}
    run: ld.umin.aqf [zero], a0, ->a1
    expect: {a1: 0x59f51f78b2a7a983, memory: {0x0: bd78676ec0bace56}}
  - name: SrcR is zero
    given: {a0: 0xaf8, memory: {0xaf8: 49b0dbf45cea845f}}
    run: ld.umin.aqf [a0], zero, ->a1
    expect: {a1: 0x5f84ea5cf4dbb049, memory: {0xaf8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x5c8, a1: 0x46052be3b6045e2a, memory: {0x5c8: 4fd0075a28740a58}}
    run: ld.umin.f [a0], a1, ->zero
    expect: {memory: {0x5c8: 2a5e04b6e32b0546}}
  - name: discard codes
    given: {a0: 0xa50, a1: 0x4604937823408b19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa50: 6876ee12742b936e}}
    run: |
      ld.umin.rl [a0], a1, ->discard25
      ld.umin.rl [a0], a1, ->discard27
      ld.umin.rl [a0], a1, ->discard24
      ld.umin.rl [a0], a1, ->discard29
      ld.umin.rl [a0], a1, ->discard28
      ld.umin.rl [a0], a1, ->discard26
    expect: {memory: {0xa50: 198b402378930446}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x680, a0: 0x8f8, a1: 0x4a8, a2: 0x4b8, a3: 0x680, a4: 0x558, a5: 0x7b0, a7: 0x42d9eddf62756c7c, ra: 0x469d5f0a180e2176, s0: 0x5a9d71952624bfb4, s1: 0x6aa37612aa52f526, s2: 0x4ed22e5c0a776437, s3: 0x50e1eb132307ca59, s4: 0x5de35c4092000fd6, memory: {0x4a8: 919601f9d5b8735b, 0x4b8: 51b2f49d4b25496f, 0x558: 1d60ecfb650eee54, 0x680: ffdd124c2fcfd062, 0x7b0: b98e39b6cbe18a7c, 0x8f8: df822958e1474351}}
    run: |
      ld.umin.aqf [sp], a7, ->s6
      ld.umin.rl [a0], ra, ->s7
      ld.umin.aqf [a1], s0, ->s8
      ld.umin.rl [a2], s1, ->x0
      ld.umin.aqf [a3], s2, ->x1
      ld.umin.rl [a4], s3, ->x2
      ld.umin.aqf [a5], s4, ->x3
    expect: {s6: 0x62d0cf2f4c12ddff, s7: 0x514347e1582982df, s8: 0x5b73b8d5f9019691, x0: 0x6f49254b9df4b251, x1: 0x42d9eddf62756c7c, x2: 0x54ee0e65fbec601d, x3: 0x7c8ae1cbb6398eb9, memory: {0x4a8: b4bf242695719d5a, 0x4b8: 26f552aa1276a36a, 0x558: 59ca072313ebe150, 0x680: 7c6c7562dfedd942, 0x7b0: d60f0092405ce35d, 0x8f8: 76210e180a5f9d46}}
  - name: turns 7 to 13
    given: {a6: 0x928, a7: 0x9c0, ra: 0x840, s0: 0x8b0, s1: 0x600, s2: 0x6f0, s3: 0x468, s5: 0x46c52da77af90fa8, s6: 0x4dd1aaa3d411e88c, s7: 0x45dedc69e3cd9890, s8: 0x5a70feeaefe290ad, x0: 0x4d8b038a9d6e941f, x1: 0x5ddab45fa2cbb82b, x2: 0x6e7221225623d4bc, memory: {0x468: 55e903494976db73, 0x600: a3c48e1e364b3156, 0x6f0: 017da67a34a43176, 0x840: c9bafac438a4e54a, 0x8b0: 6031eb3696f95970, 0x928: e87bde923ef69047, 0x9c0: c566471dd240a26c}}
    run: |
      ld.umin.rl [a6], s5, ->sp
      ld.umin.aqf [a7], s6, ->a0
      ld.umin.rl [ra], s7, ->a1
      ld.umin.aqf [s0], s8, ->a2
      ld.umin.rl [s1], x0, ->a3
      ld.umin.aqf [s2], x1, ->a4
      ld.umin.rl [s3], x2, ->a5
    expect: {sp: 0x4790f63e92de7be8, a0: 0x6ca240d21d4766c5, a1: 0x4ae5a438c4fabac9, a2: 0x7059f99636eb3160, a3: 0x56314b361e8ec4a3, a4: 0x7631a4347aa67d01, a5: 0x73db76494903e955, memory: {0x468: bcd423562221726e, 0x600: 1f946e9d8a038b4d, 0x6f0: 2bb8cba25fb4da5d, 0x840: 9098cde369dcde45, 0x8b0: ad90e2efeafe705a, 0x928: a80ff97aa72dc546, 0x9c0: 8ce811d4a3aad14d}}
  - name: turns 14 to 20
    given: {sp: 0x6d86cbb81ae20990, a0: 0x68e652d7d25471eb, a1: 0x55374ee0cfe61d76, a2: 0x42f5ddeeb4483f3d, a3: 0x45b41bfd51dbd61d, a4: 0x4da33fc6f6278851, s4: 0x900, s5: 0x518, s6: 0x948, s7: 0xa00, s8: 0x8d8, x0: 0x608, x1: 0x9a8, x3: 0x51b7afe95c25ef35, memory: {0x518: 09f11739c0dce775, 0x608: ec11fe64b4fba362, 0x8d8: 329138da45d98e69, 0x900: 8a24d168040dbc5c, 0x948: a6be723d2ade8b6e, 0x9a8: 2a4a9adff8ae6268, 0xa00: 2fc9240234ebb957}}
    run: |
      ld.umin.aqf [s4], x3, ->a6
      ld.umin.rl [s5], sp, ->a7
      ld.umin.aqf [s6], a0, ->ra
      ld.umin.rl [s7], a1, ->s0
      ld.umin.aqf [s8], a2, ->s1
      ld.umin.rl [x0], a3, ->s2
      ld.umin.aqf [x1], a4, ->s3
    expect: {a6: 0x5cbc0d0468d1248a, a7: 0x75e7dcc03917f109, ra: 0x6e8bde2a3d72bea6, s0: 0x57b9eb340224c92f, s1: 0x698ed945da389132, s2: 0x62a3fbb464fe11ec, s3: 0x6862aef8df9a4a2a, memory: {0x518: 9009e21ab8cb866d, 0x608: 1dd6db51fd1bb445, 0x8d8: 3d3f48b4eeddf542, 0x900: 35ef255ce9afb751, 0x948: eb7154d2d752e668, 0x9a8: 518827f6c63fa34d, 0xa00: 761de6cfe04e3755}}
  - name: turns 21 to 24
    given: {sp: 0x618, a5: 0x67a77ac9f2334f41, a6: 0x47dc837d67d584f9, a7: 0x5b92f3234fc9e4ea, x2: 0x668, x3: 0x510, t: [0x730, 0x45de6a4dd13457cb], memory: {0x510: 4ad6bb243287ac5e, 0x618: 6329b0c379ff5f6e, 0x668: 70a3704690183575, 0x730: 834012620f2cf359}}
    run: ld.umin.rl [x2], a5, ->s4; ld.umin.aqf [x3], a6, ->s5; ld.umin.rl [sp], a7, ->s6; ld.umin.aqf [t#1], t#2, ->s7
    expect: {s4: 0x753518904670a370, s5: 0x5eac873224bbd64a, s6: 0x6e5fff79c3b02963, s7: 0x59f32c0f62124083, memory: {0x510: f984d5677d83dc47, 0x618: eae4c94f23f3925b, 0x668: 414f33f2c97aa767, 0x730: cb5734d14d6ade45}}
  - name: turns 25
    given: {t: [24, 0x928, 0x4c3909bd0d103073], memory: {0x928: 27a07c13820bdf54}}
    run: ld.umin.rl [t#2], t#3, ->s8
    expect: {s8: 0x54df0b82137ca027, memory: {0x928: 7330100dbd09394c}}
  - name: turns 26
    given: {t: [24, 25, 0x718, 0x4a8496e607b95814], memory: {0x718: 7a28e5cacad1ac4c}}
    run: ld.umin.aqf [t#3], t#4, ->x0
    expect: {x0: 0x4cacd1cacae5287a, memory: {0x718: 1458b907e696844a}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x870], u: [0x531ff2694e583f5e], memory: {0x870: 9683dd5ac0d9175e}}
    run: ld.umin.rl [t#4], u#1, ->x1
    expect: {x1: 0x5e17d9c05add8396, memory: {0x870: 5e3f584e69f21f53}}
  - name: turns 28
    given: {u: [0x5c0, 0x50f9e9f7db1df9e7], memory: {0x5c0: 8112b5e91a2fb35b}}
    run: ld.umin.aqf [u#1], u#2, ->x2
    expect: {x2: 0x5bb32f1ae9b51281, memory: {0x5c0: e7f91ddbf7e9f950}}
  - name: turns 29
    given: {u: [28, 0x7a0, 0x5d7b66974a833264], memory: {0x7a0: 83c99a1098ff4a78}}
    run: ld.umin.rl [u#2], u#3, ->x3
    expect: {x3: 0x784aff98109ac983, memory: {0x7a0: 6432834a97667b5d}}
  - name: turns 30
    given: {u: [28, 29, 0x480, 0x4630d23ed6955663], memory: {0x480: bbdedb82c631226d}}
    run: ld.umin.aqf [u#3], u#4, ->sp
    expect: {sp: 0x6d2231c682dbdebb, memory: {0x480: 635695d63ed23046}}
  - name: turns 31
    given: {t: [0x68ac172f25f9282f], u: [28, 29, 30, 0x8b0], memory: {0x8b0: 2ef59e0254869177}}
    run: ld.umin.rl [u#4], t#1, ->a0
    expect: {a0: 0x77918654029ef52e, memory: {0x8b0: 2f28f9252f17ac68}}
