id: PTO-AVS-AGU-HL-LWI-PO-ALIAS-001
summary: "HL.LWI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x79c], u: [28, 29, 30, 31], memory: {0x79c: 77f569bc}}
    run: hl.lwi.po [t#4, -12], ->u, t
    expect: {t: [0x76c, 24, 25, 26], u: [0xffffffffbc69f577, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8d0], memory: {0x8d0: 579b7a9c}}
    run: hl.lwi.po [u#4, -13], ->t, u
    expect: {t: [0xffffffff9c7a9b57, 24, 25, 26], u: [0x89c, 28, 29, 30]}
  - name: U to U
    given: {u: [0x474], memory: {0x474: f7da6019}}
    run: hl.lwi.po [u#1, 4], ->u, u
    expect: {u: [0x484, 0x1960daf7, 0x474]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x6d0, memory: {0x6d0: 579f025d}}
    run: hl.lwi.po [x3, -8], ->x3, a0
    expect: {a0: 0x6b0, x3: 0x5d029f57}
  - name: RegDst1 is SrcL
    given: {x3: 0x9c0, memory: {0x9c0: 49c3414c}}
    run: hl.lwi.po [x3, -11], ->a0, x3
    expect: {a0: 0x4c41c349, x3: 0x994}
  - name: both results to one register
    given: {a0: 0x528, x3: -91, memory: {0x528: 0d5caf4c}}
    run: hl.lwi.po [a0, 4], ->x3, x3
    expect: {x3: 0x538}
  - name: both results to one queue
    given: {a0: 0x89c, memory: {0x89c: 9fc9e78d}}
    run: hl.lwi.po [a0, -12], ->t, t
    expect: {t: [0x86c, 0xffffffff8de7c99f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x8c0, a1: -91, memory: {0x8c0: 27a16c10}}
    run: hl.lwi.po [a0, 15], ->zero, a1
    expect: {a1: 0x8fc}
  - name: RegDst1 is zero
    given: {a0: 0x5a0, a1: -91, memory: {0x5a0: 2ba4f9fe}}
    run: hl.lwi.po [a0, -2], ->a1, zero
    expect: {a1: 0xfffffffffef9a42b}
  - name: discard codes
    given: {a0: 0x9a4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a4: 73bea371}}
    run: |
      hl.lwi.po [a0, -10], ->discard25, discard27
      hl.lwi.po [a0, -10], ->discard24, discard25
      hl.lwi.po [a0, -10], ->discard26, discard24
      hl.lwi.po [a0, -10], ->discard29, discard26
      hl.lwi.po [a0, -10], ->discard28, discard29
      hl.lwi.po [a0, -10], ->discard27, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x8a4, a0: 0x4c0, a1: 0x720, a2: 0x914, a3: 0xa10, a4: 0xaf4, a5: 0xa34, memory: {0x4c0: 1f68b4bb, 0x720: b5bbe728, 0x8a4: f946a70f, 0x914: c7a64301, 0xa10: 37d7c6ba, 0xa34: 05963ec6, 0xaf4: ffa09bab}}
    run: |
      hl.lwi.po [sp, -15], ->a7, s6
      hl.lwi.po [a0, 0], ->ra, s7
      hl.lwi.po [a1, 1], ->s0, s8
      hl.lwi.po [a2, -1], ->s1, x0
      hl.lwi.po [a3, 0xffff], ->s2, x1
      hl.lwi.po [a4, -0x10000], ->s3, x2
      hl.lwi.po [a5, 2], ->s4, x3
    expect: {a7: 0xfa746f9, ra: 0xffffffffbbb4681f, s0: 0x28e7bbb5, s1: 0x143a6c7, s2: 0xffffffffbac6d737, s3: 0xffffffffab9ba0ff, s4: 0xffffffffc63e9605, s6: 0x868, s7: 0x4c0, s8: 0x724, x0: 0x910, x1: 0x40a0c, x2: 0xfffffffffffc0af4, x3: 0xa3c}
  - name: turns 7 to 13
    given: {a6: 0x4c0, a7: 0xa20, ra: 0x9a8, s0: 0x998, s1: 0xa8c, s2: 0x63c, s3: 0x478, memory: {0x478: fd808a9a, 0x4c0: 27fe546b, 0x63c: dd6b6cda, 0x998: 07a59086, 0x9a8: d771bb30, 0xa20: 7105efba, 0xa8c: bd7328e3}}
    run: |
      hl.lwi.po [a6, -4], ->s5, sp
      hl.lwi.po [a7, -3], ->s6, a0
      hl.lwi.po [ra, 2], ->s7, a1
      hl.lwi.po [s0, 15], ->s8, a2
      hl.lwi.po [s1, -4], ->x0, a3
      hl.lwi.po [s2, 12], ->x1, a4
      hl.lwi.po [s3, -14], ->x2, a5
    expect: {sp: 0x4b0, a0: 0xa14, a1: 0x9b0, a2: 0x9d4, a3: 0xa7c, a4: 0x66c, a5: 0x440, s5: 0x6b54fe27, s6: 0xffffffffbaef0571, s7: 0x30bb71d7, s8: 0xffffffff8690a507, x0: 0xffffffffe32873bd, x1: 0xffffffffda6c6bdd, x2: 0xffffffff9a8a80fd}
  - name: turns 14 to 20
    given: {s4: 0x588, s5: 0xa94, s6: 0xa3c, s7: 0x514, s8: 0x6cc, x0: 0x864, x1: 0x760, memory: {0x514: c34c74b6, 0x588: 056b9ef0, 0x6cc: 7368f169, 0x760: 71fc6d7c, 0x864: 8b7d7f6b, 0xa3c: 83aa1fee, 0xa94: 874ca66b}}
    run: |
      hl.lwi.po [s4, -14], ->x3, a6
      hl.lwi.po [s5, 5], ->sp, a7
      hl.lwi.po [s6, 5], ->a0, ra
      hl.lwi.po [s7, -4], ->a1, s0
      hl.lwi.po [s8, -3], ->a2, s1
      hl.lwi.po [x0, 5], ->a3, s2
      hl.lwi.po [x1, -12], ->a4, s3
    expect: {sp: 0x6ba64c87, a0: 0xffffffffee1faa83, a1: 0xffffffffb6744cc3, a2: 0x69f16873, a3: 0x6b7f7d8b, a4: 0x7c6dfc71, a6: 0x550, a7: 0xaa8, ra: 0xa50, s0: 0x504, s1: 0x6c0, s2: 0x878, s3: 0x730, x3: 0xfffffffff09e6b05}
  - name: turns 21 to 27
    given: {sp: 0x868, x2: 0x9c0, x3: 0x658, t: [0x93c, 0x704, 0x8e4, 0x914], memory: {0x658: d3cb3525, 0x704: 87c07eb6, 0x868: 832cae93, 0x8e4: 69b013f2, 0x914: 6907ba11, 0x93c: 7be7eae9, 0x9c0: bdf2765a}}
    run: |
      hl.lwi.po [x2, -8], ->a5, s4
      hl.lwi.po [x3, 4], ->a6, s5
      hl.lwi.po [sp, 2], ->a7, s6
      hl.lwi.po [t#1, -7], ->ra, s7
      hl.lwi.po [t#2, -5], ->s0, s8
      hl.lwi.po [t#3, 15], ->s1, x0
      hl.lwi.po [t#4, 3], ->s2, x1
    expect: {a5: 0x5a76f2bd, a6: 0x2535cbd3, a7: 0xffffffff93ae2c83, ra: 0xffffffffe9eae77b, s0: 0xffffffffb67ec087, s1: 0xfffffffff213b069, s2: 0x11ba0769, s4: 0x9a0, s5: 0x668, s6: 0x870, s7: 0x920, s8: 0x6f0, x0: 0x920, x1: 0x920}
  - name: turns 28 to 31
    given: {u: [0x7b4, 0x834, 0x4c4, 0x5e0], memory: {0x4c4: 45067686, 0x5e0: d777cc2f, 0x7b4: 1feca4c6, 0x834: 2bcb66bf}}
    run: hl.lwi.po [u#1, 5], ->s3, x2; hl.lwi.po [u#2, -6], ->s4, x3; hl.lwi.po [u#3, 2], ->s5, sp; hl.lwi.po [u#4, 9], ->s6, a0
    expect: {sp: 0x4cc, a0: 0x604, s3: 0xffffffffc6a4ec1f, s4: 0xffffffffbf66cb2b, s5: 0xffffffff86760645, s6: 0x2fcc77d7, x2: 0x7c8, x3: 0x81c}
