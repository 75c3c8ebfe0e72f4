id: PTO-AVS-AGU-LBI-ALIAS-001
summary: "LBI: routing, aliasing, nowhere, every code"
instruction: LBI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x8: 13}}
    run: lbi [zero, 8], ->a0
    expect: {a0: 19}
  - name: RegDst is zero
    given: {a0: 0x6a5, memory: {0x69d: 73}}
    run: lbi [a0, -8], ->zero
  - name: discard codes
    given: {a0: 0x96c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x95d: 45}}
    run: |
      lbi [a0, -15], ->discard28
      lbi [a0, -15], ->discard26
      lbi [a0, -15], ->discard27
      lbi [a0, -15], ->discard24
      lbi [a0, -15], ->discard29
      lbi [a0, -15], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x48c, a0: 0x468, a1: 0x65d, a2: 0x6d6, a3: 0xfffffffffffffe3b, a4: 0xdc6, a5: 0x692, a6: 0x93d, a7: 0x92b, ra: 0x82f, s0: 0x7ca, memory: {0x468: cf, 0x490: b3, 0x5c6: bf, 0x63a: 4b, 0x65e: d1, 0x69b: df, 0x6d5: 7b, 0x7cc: b1, 0x831: 85, 0x934: 27, 0x941: d3}}
    run: |
      lbi [sp, 4], ->s2
      lbi [a0, 0], ->s3
      lbi [a1, 1], ->s4
      lbi [a2, -1], ->s5
      lbi [a3, 0x7ff], ->s6
      lbi [a4, -0x800], ->s7
      lbi [a5, 9], ->s8
      lbi [a6, 4], ->x0
      lbi [a7, 9], ->x1
      lbi [ra, 2], ->x2
      lbi [s0, 2], ->x3
    expect: {s2: -77, s3: -49, s4: -47, s5: 123, s6: 75, s7: -65, s8: -33, x0: -45, x1: 39, x2: -123, x3: -79}
  - name: turns 11 to 21
    given: {s1: 0x8a5, s2: 0x8ad, s3: 0x840, s4: 0x582, s5: 0x45b, s6: 0x951, s7: 0x8aa, s8: 0x704, x0: 0x7d8, x1: 0x801, x2: 0x8ef, memory: {0x45a: 43, 0x584: a5, 0x6f6: f3, 0x7c9: f7, 0x7fe: 1d, 0x848: b9, 0x89e: 91, 0x8a8: 61000000000041, 0x8ec: 1b, 0x95f: 2d}}
    run: |
      lbi [s1, -7], ->sp
      lbi [s2, 1], ->a0
      lbi [s3, 8], ->a1
      lbi [s4, 2], ->a2
      lbi [s5, -1], ->a3
      lbi [s6, 14], ->a4
      lbi [s7, -2], ->a5
      lbi [s8, -14], ->a6
      lbi [x0, -15], ->a7
      lbi [x1, -3], ->ra
      lbi [x2, -3], ->s0
    expect: {sp: -111, a0: 65, a1: -71, a2: -91, a3: 67, a4: 45, a5: 97, a6: -13, a7: -9, ra: 29, s0: 27}
  - name: turns 22 to 31
    given: {sp: 0x6cb, x3: 0x520, t: [0x5f6, 0x739, 0x79b, 0x7ea], u: [0x89f, 0x492, 0x47f, 0x9a6], memory: {0x486: 7d0000000033, 0x52a: 59, 0x5fb: 9d, 0x6c4: 21, 0x73e: d5, 0x7a7: 8f, 0x7f4: f7, 0x897: dd, 0x999: 47}}
    run: |
      lbi [x3, 10], ->s1
      lbi [sp, -7], ->s2
      lbi [t#1, 5], ->s3
      lbi [t#2, 5], ->s4
      lbi [t#3, 12], ->s5
      lbi [t#4, 10], ->s6
      lbi [u#1, -8], ->s7
      lbi [u#2, -12], ->s8
      lbi [u#3, 12], ->x0
      lbi [u#4, -13], ->x1
    expect: {s1: 89, s2: 33, s3: -99, s4: -43, s5: -113, s6: -9, s7: -35, s8: 125, x0: 51, x1: 71}
