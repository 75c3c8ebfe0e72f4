id: PTO-AVS-AGU-LBI-ALIAS-001
summary: "LBI: routing, aliasing, nowhere, every code"
instruction: LBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5e8], u: [28, 29, 30, 31], memory: {0x5e0: 63}}
    run: lbi [t#4, -8], ->u
    expect: {u: [99, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x64a], memory: {0x656: fd}}
    run: lbi [u#4, 12], ->t
    expect: {t: [-3, 24, 25, 26]}
  - name: U to U
    given: {u: [0x47f], memory: {0x47a: 63}}
    run: lbi [u#1, -5], ->u
    expect: {u: [99, 0x47f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x82c, memory: {0x838: a3}}
    run: lbi [x3, 12], ->x3
    expect: {x3: -93}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x5f2: 0b}}
    run: lbi [zero, 0x5f2], ->a0
    expect: {a0: 11}
  - name: RegDst is zero
    given: {a0: 0x72a, memory: {0x725: 2b}}
    run: lbi [a0, -5], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x781, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x77b: 35}}
    run: |
      lbi [a0, -6], ->discard28
      lbi [a0, -6], ->discard27
      lbi [a0, -6], ->discard26
      lbi [a0, -6], ->discard24
      lbi [a0, -6], ->discard25
      lbi [a0, -6], ->discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x5ed, a0: 0xadf, a1: 0x717, a2: 0xfffffffffffffc8d, a3: 0xe08, a4: 0x908, a5: 0x93d, a6: 0x92b, a7: 0x82f, ra: 0x7ca, s0: 0x8a5, memory: {0x48c: 690000004f, 0x5ed: 9b, 0x608: f9, 0x716: b3, 0x7cc: b1, 0x831: 85, 0x89e: 91, 0x910: 9d, 0x934: 27, 0x941: d3, 0xae0: 63}}
    run: |
      lbi [zero, 0x490], ->s1
      lbi [sp, 0], ->s2
      lbi [a0, 1], ->s3
      lbi [a1, -1], ->s4
      lbi [a2, 0x7ff], ->s5
      lbi [a3, -0x800], ->s6
      lbi [a4, 8], ->s7
      lbi [a5, 4], ->s8
      lbi [a6, 9], ->x0
      lbi [a7, 2], ->x1
      lbi [ra, 2], ->x2
      lbi [s0, -7], ->x3
    expect: {s1: 79, s2: -101, s3: 99, s4: -77, s5: 105, s6: -7, s7: -99, s8: -45, x0: 39, x1: -123, x2: -79, x3: -111}
  - name: turns 12 to 23
    given: {s1: 0x8ad, s2: 0x840, s3: 0x582, s4: 0x45b, s5: 0x951, s6: 0x8aa, s7: 0x704, s8: 0x7d8, x0: 0x801, x1: 0x8ef, x2: 0x520, x3: 0x6cb, memory: {0x45a: 43, 0x52a: 59, 0x584: a5, 0x6c4: 21, 0x6f6: f3, 0x7c9: f7, 0x7fe: 1d, 0x848: b9, 0x8a8: 61000000000041, 0x8ec: 1b, 0x95f: 2d}}
    run: |
      lbi [s1, 1], ->zero
      lbi [s2, 8], ->sp
      lbi [s3, 2], ->a0
      lbi [s4, -1], ->a1
      lbi [s5, 14], ->a2
      lbi [s6, -2], ->a3
      lbi [s7, -14], ->a4
      lbi [s8, -15], ->a5
      lbi [x0, -3], ->a6
      lbi [x1, -3], ->a7
      lbi [x2, 10], ->ra
      lbi [x3, -7], ->s0
    expect: {sp: -71, a0: -91, a1: 67, a2: 45, a3: 97, a4: -13, a5: -9, a6: 29, a7: 27, ra: 89, s0: 33}
  - name: turns 24 to 31
    given: {t: [0x5f6, 0x739, 0x79b, 0x7ea], u: [0x89f, 0x492, 0x47f, 0x9a6], memory: {0x486: 7d0000000033, 0x5fb: 9d, 0x73e: d5, 0x7a7: 8f, 0x7f4: f7, 0x897: dd, 0x999: 47}}
    run: |
      lbi [t#1, 5], ->s1
      lbi [t#2, 5], ->s2
      lbi [t#3, 12], ->s3
      lbi [t#4, 10], ->s4
      lbi [u#1, -8], ->s5
      lbi [u#2, -12], ->s6
      lbi [u#3, 12], ->s7
      lbi [u#4, -13], ->s8
    expect: {s1: -99, s2: -43, s3: -113, s4: -9, s5: -35, s6: 125, s7: 51, s8: 71}
