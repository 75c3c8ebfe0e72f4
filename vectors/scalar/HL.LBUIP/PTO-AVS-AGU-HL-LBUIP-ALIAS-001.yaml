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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5c7, memory: {0x5c8: 8d13}}
    run: hl.lbuip [x3, 1], ->x3, a0
    expect: {a0: 19, x3: 0x8d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x740, memory: {0x742: 9dfb}}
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
    given: {a0: -91, a1: -91, memory: {0xae8: 9b45}}
    run: hl.lbuip [zero, 0xae8], ->a0, a1
    expect: {a0: 0x9b, a1: 69}
  - name: RegDst0 is zero
    given: {a0: 0xab6, a1: -91, memory: {0xac2: 0325}}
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
      hl.lbuip [a0, -8], ->discard27, discard26
      hl.lbuip [a0, -8], ->discard25, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x86b, a0: 0xa4f, a1: 0x592, a2: 0xffffffffffff094f, a3: 0x10724, a4: 0x4e8, a5: 0x73a, memory: {0x4f7: 6f9f, 0x591: b72f, 0x636: 6f1b, 0x724: 47c1, 0x736: c55d, 0x86b: 9317, 0x94e: 0109, 0xa50: cda3}}
    run: |
      hl.lbuip [zero, 0x636], ->a6, s5
      hl.lbuip [sp, 0], ->a7, s6
      hl.lbuip [a0, 1], ->ra, s7
      hl.lbuip [a1, -1], ->s0, s8
      hl.lbuip [a2, 0xffff], ->s1, x0
      hl.lbuip [a3, -0x10000], ->s2, x1
      hl.lbuip [a4, 15], ->s3, x2
      hl.lbuip [a5, -4], ->s4, x3
    expect: {a6: 111, a7: 0x93, ra: 0xcd, s0: 0xb7, s1: 1, s2: 71, s3: 111, s4: 0xc5, s5: 27, s6: 23, s7: 0xa3, s8: 47, x0: 9, x1: 0xc1, x2: 0x9f, x3: 93}
  - name: turns 8 to 15
    given: {a6: 0x6f7, a7: 0x668, ra: 0xaa1, s0: 0x847, s1: 0x9d9, s2: 0x611, s3: 0x557, s4: 0xa4f, memory: {0x565: 8de9, 0x60c: 9921, 0x670: 3765, 0x6ef: 71af, 0x84a: 0b89, 0x9d6: bfa3, 0xa51: 4163, 0xa99: 55b1}}
    run: |
      hl.lbuip [a6, -8], ->s5, zero
      hl.lbuip [a7, 8], ->s6, sp
      hl.lbuip [ra, -8], ->s7, a0
      hl.lbuip [s0, 3], ->s8, a1
      hl.lbuip [s1, -3], ->x0, a2
      hl.lbuip [s2, -5], ->x1, a3
      hl.lbuip [s3, 14], ->x2, a4
      hl.lbuip [s4, 2], ->x3, a5
    expect: {sp: 101, a0: 0xb1, a1: 0x89, a2: 0xa3, a3: 33, a4: 0xe9, a5: 99, s5: 113, s6: 55, s7: 85, s8: 11, x0: 0xbf, x1: 0x99, x2: 0x8d, x3: 65}
  - name: turns 16 to 23
    given: {s5: 0x98f, s6: 0x484, s7: 0x84a, s8: 0x44e, x0: 0x5af, x1: 0x8c2, x2: 0x566, x3: 0x632, memory: {0x443: 5b59, 0x480: 9951, 0x560: 6141, 0x5bd: 898d, 0x63f: 77ef, 0x857: 0191, 0x8b9: adb3, 0x990: 5181}}
    run: |
      hl.lbuip [s5, 1], ->zero, a6
      hl.lbuip [s6, -4], ->sp, a7
      hl.lbuip [s7, 13], ->a0, ra
      hl.lbuip [s8, -11], ->a1, s0
      hl.lbuip [x0, 14], ->a2, s1
      hl.lbuip [x1, -9], ->a3, s2
      hl.lbuip [x2, -6], ->a4, s3
      hl.lbuip [x3, 13], ->a5, s4
    expect: {sp: 0x99, a0: 1, a1: 91, a2: 0x89, a3: 0xad, a4: 97, a5: 119, a6: 0x81, a7: 81, ra: 0x91, s0: 89, s1: 0x8d, s2: 0xb3, s3: 65, s4: 0xef}
  - name: turns 24 to 31
    given: {t: [0xa7d, 0x611, 0x6d3, 0xae6], u: [0xae5, 0x85e, 0x828, 0x4ac], memory: {0x4a5: e597, 0x604: cde1, 0x6cd: 051f, 0x81e: 67eb, 0x859: a73d, 0xa8c: 1135, 0xadc: afc1, 0xaee: 5bed}}
    run: |
      hl.lbuip [t#1, 15], ->a6, s5
      hl.lbuip [t#2, -13], ->a7, s6
      hl.lbuip [t#3, -6], ->ra, s7
      hl.lbuip [t#4, -10], ->s0, s8
      hl.lbuip [u#1, 9], ->s1, x0
      hl.lbuip [u#2, -5], ->s2, x1
      hl.lbuip [u#3, -10], ->s3, x2
      hl.lbuip [u#4, -7], ->s4, x3
    expect: {a6: 17, a7: 0xcd, ra: 5, s0: 0xaf, s1: 91, s2: 0xa7, s3: 103, s4: 0xe5, s5: 53, s6: 0xe1, s7: 31, s8: 0xc1, x0: 0xed, x1: 61, x2: 0xeb, x3: 0x97}
