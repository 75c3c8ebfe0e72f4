id: PTO-AVS-AGU-LBUI-ALIAS-001
summary: "LBUI: routing, aliasing, nowhere, every code"
instruction: LBUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4ea], u: [28, 29, 30, 31], memory: {0x4dc: ad}}
    run: lbui [t#4, -14], ->u
    expect: {u: [0xad, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x78b], memory: {0x787: 8d}}
    run: lbui [u#4, -4], ->t
    expect: {t: [0x8d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7bd], memory: {0x7c8: 1d}}
    run: lbui [u#1, 11], ->u
    expect: {u: [29, 0x7bd]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9c0, memory: {0x9c5: c7}}
    run: lbui [x3, 5], ->x3
    expect: {x3: 0xc7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x5ee: 85}}
    run: lbui [zero, 0x5ee], ->a0
    expect: {a0: 0x85}
  - name: RegDst is zero
    given: {a0: 0x77f, memory: {0x779: 3d}}
    run: lbui [a0, -6], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x87c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x872: ad}}
    run: |
      lbui [a0, -10], ->discard26
      lbui [a0, -10], ->discard28
      lbui [a0, -10], ->discard24
      lbui [a0, -10], ->discard29
      lbui [a0, -10], ->discard27
      lbui [a0, -10], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 11
    given: {sp: 0x7f3, a0: 0xa75, a1: 0x5dd, a2: 0x2f6, a3: 0xd9d, a4: 0x5ad, a5: 0x465, a6: 0x613, a7: 0x547, ra: 0x5c2, s0: 0x48b, memory: {0x468: e7, 0x482: 2d, 0x546: 53, 0x59d: 31, 0x5aa: c3, 0x5b3: 17, 0x5dc: ef, 0x604: 2d, 0x7f3: 93, 0xa76: 29, 0xaf5: 3d}}
    run: |
      lbui [sp, 0], ->s2
      lbui [a0, 1], ->s3
      lbui [a1, -1], ->s4
      lbui [a2, 0x7ff], ->s5
      lbui [a3, -0x800], ->s6
      lbui [a4, -3], ->s7
      lbui [a5, 3], ->s8
      lbui [a6, -15], ->x0
      lbui [a7, -1], ->x1
      lbui [ra, -15], ->x2
      lbui [s0, -9], ->x3
    expect: {s2: 0x93, s3: 41, s4: 0xef, s5: 61, s6: 49, s7: 0xc3, s8: 0xe7, x0: 45, x1: 83, x2: 23, x3: 45}
  - name: turns 12 to 23
    given: {s1: 0x52e, s2: 0x4ba, s3: 0x813, s4: 0x46a, s5: 0xae6, s6: 0x796, s7: 0x544, s8: 0x7d4, x0: 0x7c5, x1: 0x4b8, x2: 0x99e, x3: 0x443, memory: {0x44c: 5d, 0x467: 21, 0x4bf: af0000003f, 0x535: f100000075, 0x79e: 97, 0x7c8: 8b, 0x7e1: 25, 0x822: 33, 0x9ad: 2b, 0xada: 5d}}
    run: |
      lbui [s1, 11], ->zero
      lbui [s2, 5], ->sp
      lbui [s3, 15], ->a0
      lbui [s4, -3], ->a1
      lbui [s5, -12], ->a2
      lbui [s6, 8], ->a3
      lbui [s7, -15], ->a4
      lbui [s8, 13], ->a5
      lbui [x0, 3], ->a6
      lbui [x1, 11], ->a7
      lbui [x2, 15], ->ra
      lbui [x3, 9], ->s0
    expect: {sp: 0xaf, a0: 51, a1: 33, a2: 93, a3: 0x97, a4: 0xf1, a5: 37, a6: 0x8b, a7: 63, ra: 43, s0: 93}
  - name: turns 24 to 31
    given: {t: [0x986, 0x520, 0x6c2, 0x8e0], u: [0x75f, 0x539, 0x81c, 0x609], memory: {0x522: 37, 0x548: 43, 0x5fc: 83, 0x6cb: 91, 0x752: 41, 0x81e: df, 0x8e1: d1, 0x992: fd}}
    run: |
      lbui [t#1, 12], ->s1
      lbui [t#2, 2], ->s2
      lbui [t#3, 9], ->s3
      lbui [t#4, 1], ->s4
      lbui [u#1, -13], ->s5
      lbui [u#2, 15], ->s6
      lbui [u#3, 2], ->s7
      lbui [u#4, -13], ->s8
    expect: {s1: 0xfd, s2: 55, s3: 0x91, s4: 0xd1, s5: 65, s6: 67, s7: 0xdf, s8: 0x83}
