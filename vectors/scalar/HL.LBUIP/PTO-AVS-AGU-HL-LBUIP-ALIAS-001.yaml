id: PTO-AVS-AGU-HL-LBUIP-ALIAS-001
summary: "HL.LBUIP: routing, aliasing, nowhere, every code"
instruction: HL.LBUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x875], u: [28, 29, 30, 31], memory: {0x879: 45bd}}
    run: hl.lbuip [t#4, 4], ->u, t
    expect: {t: [0xbd, 24, 25, 26], u: [69, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8af], memory: {0x8b9: e7f9}}
    run: hl.lbuip [u#4, 10], ->t, u
    expect: {t: [0xe7, 24, 25, 26], u: [0xf9, 28, 29, 30]}
  - name: U to U
    given: {u: [0x716], memory: {0x71e: 6bb5}}
    run: hl.lbuip [u#1, 8], ->u, u
    expect: {u: [0xb5, 107, 0x716]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x5c7, memory: {0x5c8: 8d13}}
    run: hl.lbuip [x3, 1], ->x3, a0
    expect: {a0: 19, x3: 0x8d}
  - name: RegDst1 is SrcL
    given: {x3: 0x740, memory: {0x742: 9dfb}}
    run: hl.lbuip [x3, 2], ->a0, x3
    expect: {a0: 0x9d, x3: 0xfb}
  - name: both results to one register
    given: {a0: 0x997, x3: -91, memory: {0x99f: c703}}
    run: hl.lbuip [a0, 8], ->x3, x3
    expect: {x3: 3}
  - name: both results to one queue
    given: {a0: 0x97d, memory: {0x976: af21}}
    run: hl.lbuip [a0, -7], ->t, t
    expect: {t: [33, 0xaf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xe: 9b45}}
    run: hl.lbuip [zero, 14], ->a0, a1
    expect: {a0: 0x9b, a1: 69}
  - name: RegDst0 is zero
    given: {a0: 0x476, a1: -91, memory: {0x482: 0325}}
    run: hl.lbuip [a0, 12], ->zero, a1
    expect: {a1: 37}
  - name: RegDst1 is zero
    given: {a0: 0x9e8, a1: -91, memory: {0x9e6: a915}}
    run: hl.lbuip [a0, -2], ->a1, zero
    expect: {a1: 0xa9}
  - name: discard codes
    given: {a0: 0x8e7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8df: fd65}}
    run: |
      hl.lbuip [a0, -8], ->discard28, discard29
      hl.lbuip [a0, -8], ->discard26, discard28
      hl.lbuip [a0, -8], ->discard27, discard26
      hl.lbuip [a0, -8], ->discard24, discard27
      hl.lbuip [a0, -8], ->discard25, discard24
      hl.lbuip [a0, -8], ->discard29, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x62d, a0: 0xab1, a1: 0xa86, a2: 0x571, a3: 0xffffffffffff07d8, a4: 0x10640, a5: 0x9fb, memory: {0x570: fffb, 0x636: bf1b, 0x640: 8d65, 0x7d7: 1f47, 0x9fd: ef57, 0xa87: 2313, 0xab1: db3f}}
    run: |
      hl.lbuip [sp, 9], ->a7, s6
      hl.lbuip [a0, 0], ->ra, s7
      hl.lbuip [a1, 1], ->s0, s8
      hl.lbuip [a2, -1], ->s1, x0
      hl.lbuip [a3, 0xffff], ->s2, x1
      hl.lbuip [a4, -0x10000], ->s3, x2
      hl.lbuip [a5, 2], ->s4, x3
    expect: {a7: 0xbf, ra: 0xdb, s0: 35, s1: 0xff, s2: 31, s3: 0x8d, s4: 0xef, s6: 27, s7: 63, s8: 19, x0: 0xfb, x1: 71, x2: 101, x3: 87}
  - name: turns 7 to 13
    given: {a6: 0x964, a7: 0x6ab, ra: 0xadc, s0: 0x847, s1: 0x9d9, s2: 0x611, s3: 0x557, memory: {0x565: 8de9, 0x60c: 9921, 0x6b3: e34f, 0x84a: 0b89, 0x96f: 6571, 0x9d6: bfa3, 0xad4: 55b1}}
    run: |
      hl.lbuip [a6, 11], ->s5, sp
      hl.lbuip [a7, 8], ->s6, a0
      hl.lbuip [ra, -8], ->s7, a1
      hl.lbuip [s0, 3], ->s8, a2
      hl.lbuip [s1, -3], ->x0, a3
      hl.lbuip [s2, -5], ->x1, a4
      hl.lbuip [s3, 14], ->x2, a5
    expect: {sp: 113, a0: 79, a1: 0xb1, a2: 0x89, a3: 0xa3, a4: 33, a5: 0xe9, s5: 101, s6: 0xe3, s7: 85, s8: 11, x0: 0xbf, x1: 0x99, x2: 0x8d}
  - name: turns 14 to 20
    given: {s4: 0xa4f, s5: 0x98f, s6: 0x484, s7: 0x84a, s8: 0x44e, x0: 0x5af, x1: 0x8c2, memory: {0x443: 5b59, 0x480: 9951, 0x5bd: 898d, 0x857: 0191, 0x8b9: adb3, 0x990: 5181, 0xa51: 4163}}
    run: |
      hl.lbuip [s4, 2], ->x3, a6
      hl.lbuip [s5, 1], ->sp, a7
      hl.lbuip [s6, -4], ->a0, ra
      hl.lbuip [s7, 13], ->a1, s0
      hl.lbuip [s8, -11], ->a2, s1
      hl.lbuip [x0, 14], ->a3, s2
      hl.lbuip [x1, -9], ->a4, s3
    expect: {sp: 81, a0: 0x99, a1: 1, a2: 91, a3: 0x89, a4: 0xad, a6: 99, a7: 0x81, ra: 81, s0: 0x91, s1: 89, s2: 0x8d, s3: 0xb3, x3: 65}
  - name: turns 21 to 27
    given: {sp: 0xa7d, x2: 0x566, x3: 0x632, t: [0x611, 0x6d3, 0xae6, 0xae5], memory: {0x560: 6141, 0x604: cde1, 0x63f: 77ef, 0x6cd: 051f, 0xa8c: 1135, 0xadc: afc1, 0xaee: 5bed}}
    run: |
      hl.lbuip [x2, -6], ->a5, s4
      hl.lbuip [x3, 13], ->a6, s5
      hl.lbuip [sp, 15], ->a7, s6
      hl.lbuip [t#1, -13], ->ra, s7
      hl.lbuip [t#2, -6], ->s0, s8
      hl.lbuip [t#3, -10], ->s1, x0
      hl.lbuip [t#4, 9], ->s2, x1
    expect: {a5: 97, a6: 119, a7: 17, ra: 0xcd, s0: 5, s1: 0xaf, s2: 91, s4: 65, s5: 0xef, s6: 53, s7: 0xe1, s8: 31, x0: 0xc1, x1: 0xed}
  - name: turns 28 to 31
    given: {u: [0x85e, 0x828, 0x4ac, 0x463], memory: {0x454: 439d, 0x4a5: e597, 0x81e: 67eb, 0x859: a73d}}
    run: hl.lbuip [u#1, -5], ->s3, x2; hl.lbuip [u#2, -10], ->s4, x3; hl.lbuip [u#3, -7], ->s5, sp; hl.lbuip [u#4, -15], ->s6, a0
    expect: {sp: 0x97, a0: 0x9d, s3: 0xa7, s4: 103, s5: 0xe5, s6: 67, x2: 61, x3: 0xeb}
