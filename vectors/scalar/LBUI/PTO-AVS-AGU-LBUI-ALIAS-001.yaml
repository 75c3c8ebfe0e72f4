id: PTO-AVS-AGU-LBUI-ALIAS-001
summary: "LBUI: routing, aliasing, nowhere, every code"
instruction: LBUI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x4: 85}}
    run: lbui [zero, 4], ->a0
    expect: {a0: 0x85}
  - name: RegDst is zero
    given: {a0: 0x8e0, memory: {0x8dc: bb}}
    run: lbui [a0, -4], ->zero
  - name: discard codes
    given: {a0: 0x771, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x767: ad}}
    run: |
      lbui [a0, -10], ->discard26
      lbui [a0, -10], ->discard29
      lbui [a0, -10], ->discard28
      lbui [a0, -10], ->discard27
      lbui [a0, -10], ->discard25
      lbui [a0, -10], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x935, a0: 0x5a5, a1: 0x748, a2: 0x48f, a3: 0xfffffffffffffd9e, a4: 0xdaa, a5: 0x465, a6: 0x613, a7: 0x547, ra: 0x5c2, s0: 0x48b, memory: {0x468: e7, 0x482: 2d, 0x48e: 3d, 0x546: 53, 0x59d: 3100000000000000 9500000000c3, 0x5b3: 17, 0x604: 2d, 0x749: b7, 0x943: 67}}
    run: |
      lbui [sp, 14], ->s2
      lbui [a0, 0], ->s3
      lbui [a1, 1], ->s4
      lbui [a2, -1], ->s5
      lbui [a3, 0x7ff], ->s6
      lbui [a4, -0x800], ->s7
      lbui [a5, 3], ->s8
      lbui [a6, -15], ->x0
      lbui [a7, -1], ->x1
      lbui [ra, -15], ->x2
      lbui [s0, -9], ->x3
    expect: {s2: 103, s3: 0x95, s4: 0xb7, s5: 61, s6: 49, s7: 0xc3, s8: 0xe7, x0: 45, x1: 83, x2: 23, x3: 45}
  - name: turns 11 to 21
    given: {s1: 0x52e, s2: 0x4ba, s3: 0x813, s4: 0x46a, s5: 0xae6, s6: 0x796, s7: 0x544, s8: 0x7d4, x0: 0x7c5, x1: 0x4b8, x2: 0x99e, memory: {0x467: 21, 0x4bf: af0000003f, 0x535: f100000075, 0x79e: 97, 0x7c8: 8b, 0x7e1: 25, 0x822: 33, 0x9ad: 2b, 0xada: 5d}}
    run: |
      lbui [s1, 11], ->sp
      lbui [s2, 5], ->a0
      lbui [s3, 15], ->a1
      lbui [s4, -3], ->a2
      lbui [s5, -12], ->a3
      lbui [s6, 8], ->a4
      lbui [s7, -15], ->a5
      lbui [s8, 13], ->a6
      lbui [x0, 3], ->a7
      lbui [x1, 11], ->ra
      lbui [x2, 15], ->s0
    expect: {sp: 117, a0: 0xaf, a1: 51, a2: 33, a3: 93, a4: 0x97, a5: 0xf1, a6: 37, a7: 0x8b, ra: 63, s0: 43}
  - name: turns 22 to 31
    given: {sp: 0x986, x3: 0x443, t: [0x520, 0x6c2, 0x8e0, 0x75f], u: [0x539, 0x81c, 0x609, 0x902], memory: {0x44c: 5d, 0x522: 37, 0x548: 43, 0x5fc: 83, 0x6cb: 91, 0x752: 41, 0x81e: df, 0x8e1: d1, 0x908: 6f, 0x992: fd}}
    run: |
      lbui [x3, 9], ->s1
      lbui [sp, 12], ->s2
      lbui [t#1, 2], ->s3
      lbui [t#2, 9], ->s4
      lbui [t#3, 1], ->s5
      lbui [t#4, -13], ->s6
      lbui [u#1, 15], ->s7
      lbui [u#2, 2], ->s8
      lbui [u#3, -13], ->x0
      lbui [u#4, 6], ->x1
    expect: {s1: 93, s2: 0xfd, s3: 55, s4: 0x91, s5: 0xd1, s6: 65, s7: 67, s8: 0xdf, x0: 0x83, x1: 111}
