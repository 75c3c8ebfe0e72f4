id: PTO-AVS-AGU-HL-LBI-ALIAS-001
summary: "HL.LBI: routing, aliasing, nowhere, every code"
instruction: HL.LBI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x544], u: [28, 29, 30, 31], memory: {0x541: 71}}
    run: hl.lbi [t#4, -3], ->u
    expect: {u: [113, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x759], memory: {0x766: 4d}}
    run: hl.lbi [u#4, 13], ->t
    expect: {t: [77, 24, 25, 26]}
  - name: U to U
    given: {u: [0x855], memory: {0x847: ef}}
    run: hl.lbi [u#1, -14], ->u
    expect: {u: [-17, 0x855]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x528, memory: {0x533: 1f}}
    run: hl.lbi [x3, 11], ->x3
    expect: {x3: 31}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x3: 3f}}
    run: hl.lbi [zero, 3], ->a0
    expect: {a0: 63}
  - name: RegDst is zero
    given: {a0: 0x659, memory: {0x650: db}}
    run: hl.lbi [a0, -9], ->zero
  - name: discard codes
    given: {a0: 0x897, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x893: 03}}
    run: |
      hl.lbi [a0, -4], ->discard27
      hl.lbi [a0, -4], ->discard24
      hl.lbi [a0, -4], ->discard26
      hl.lbi [a0, -4], ->discard28
      hl.lbi [a0, -4], ->discard29
      hl.lbi [a0, -4], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x78e, a0: 0x6e6, a1: 0x9b8, a2: 0x479, a3: 0xffffffffffe00800, a4: 0x2007c9, a5: 0x7ee, a6: 0xb05, a7: 0x74b, ra: 0xaf0, s0: 0x467, memory: {0x45e: 21, 0x478: 41, 0x6e6: b3, 0x74c: 91, 0x78f: 0f, 0x7c9: 3f, 0x7e2: 83, 0x7ff: 67, 0x9b9: 5b, 0xafd: d3}}
    run: |
      hl.lbi [sp, 1], ->s2
      hl.lbi [a0, 0], ->s3
      hl.lbi [a1, 1], ->s4
      hl.lbi [a2, -1], ->s5
      hl.lbi [a3, 0x1fffff], ->s6
      hl.lbi [a4, -0x200000], ->s7
      hl.lbi [a5, -12], ->s8
      hl.lbi [a6, -8], ->x0
      hl.lbi [a7, 1], ->x1
      hl.lbi [ra, 13], ->x2
      hl.lbi [s0, -9], ->x3
    expect: {s2: 15, s3: -77, s4: 91, s5: 65, s6: 103, s7: 63, s8: -125, x0: -45, x1: -111, x2: -45, x3: 33}
  - name: turns 11 to 21
    given: {s1: 0x7b2, s2: 0x466, s3: 0x9c8, s4: 0x68f, s5: 0x8d0, s6: 0xa28, s7: 0x998, s8: 0x82e, x0: 0x5de, x1: 0x58f, x2: 0xa19, memory: {0x473: 5b, 0x587: a7, 0x5ed: 6d, 0x685: cf, 0x7c1: 8d, 0x82f: e1, 0x8c1: 47, 0x98e: e7, 0x9cf: 57, 0xa1f: 870000006f}}
    run: |
      hl.lbi [s1, 15], ->sp
      hl.lbi [s2, 13], ->a0
      hl.lbi [s3, 7], ->a1
      hl.lbi [s4, -10], ->a2
      hl.lbi [s5, -15], ->a3
      hl.lbi [s6, -5], ->a4
      hl.lbi [s7, -10], ->a5
      hl.lbi [s8, 1], ->a6
      hl.lbi [x0, 15], ->a7
      hl.lbi [x1, -8], ->ra
      hl.lbi [x2, 6], ->s0
    expect: {sp: -115, a0: 91, a1: 87, a2: -49, a3: 71, a4: 111, a5: -25, a6: -31, a7: 109, ra: -89, s0: -121}
  - name: turns 22 to 31
    given: {sp: 0x99c, x3: 0x6af, t: [0x922, 0x80e, 0x79a, 0xa3e], u: [0x7fd, 0x8d3, 0x71f, 0x65f], memory: {0x66d: b9, 0x6b4: 5d, 0x72e: d3, 0x7a3: df, 0x800: 5b, 0x81d: 39, 0x8d9: 9b, 0x929: 87, 0x991: f1, 0xa41: d9}}
    run: |
      hl.lbi [x3, 5], ->s1
      hl.lbi [sp, -11], ->s2
      hl.lbi [t#1, 7], ->s3
      hl.lbi [t#2, 15], ->s4
      hl.lbi [t#3, 9], ->s5
      hl.lbi [t#4, 3], ->s6
      hl.lbi [u#1, 3], ->s7
      hl.lbi [u#2, 6], ->s8
      hl.lbi [u#3, 15], ->x0
      hl.lbi [u#4, 14], ->x1
    expect: {s1: 93, s2: -15, s3: -121, s4: 57, s5: -33, s6: -39, s7: 91, s8: -101, x0: -45, x1: -71}
