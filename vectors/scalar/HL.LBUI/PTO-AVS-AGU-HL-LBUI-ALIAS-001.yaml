id: PTO-AVS-AGU-HL-LBUI-ALIAS-001
summary: "HL.LBUI: routing, aliasing, nowhere, every code"
instruction: HL.LBUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5e8], u: [28, 29, 30, 31], memory: {0x5e5: b5}}
    run: hl.lbui [t#4, -3], ->u
    expect: {u: [0xb5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x8da], memory: {0x8e0: 4d}}
    run: hl.lbui [u#4, 6], ->t
    expect: {t: [77, 24, 25, 26]}
  - name: U to U
    given: {u: [0x485], memory: {0x487: 47}}
    run: hl.lbui [u#1, 2], ->u
    expect: {u: [71, 0x485]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9db, memory: {0x9ce: 95}}
    run: hl.lbui [x3, -13], ->x3
    expect: {x3: 0x95}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x506: b5}}
    run: hl.lbui [zero, 0x506], ->a0
    expect: {a0: 0xb5}
  - name: RegDst is zero
    given: {a0: 0x94d, memory: {0x943: 55}}
    run: hl.lbui [a0, -10], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x495, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x491: 5b}}
    run: |
      hl.lbui [a0, -4], ->discard25
      hl.lbui [a0, -4], ->discard24
      hl.lbui [a0, -4], ->discard27
      hl.lbui [a0, -4], ->discard28
      hl.lbui [a0, -4], ->discard26
      hl.lbui [a0, -4], ->discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x757, a0: 0x6ba, a1: 0xa96, a2: 0xffffffffffe00958, a3: 0x20098b, a4: 0x57b, a5: 0x515, a6: 0x62d, a7: 0xaaa, ra: 0x5ce, s0: 0x4e1, memory: {0x4df: 77, 0x510: 15, 0x583: 29, 0x5d2: a3, 0x5e1: 2f, 0x623: 39, 0x6bb: 55, 0x757: 4b, 0x957: d7, 0x98b: 7d, 0xa95: 6f, 0xaa9: bb}}
    run: |
      hl.lbui [zero, 0x5e1], ->s1
      hl.lbui [sp, 0], ->s2
      hl.lbui [a0, 1], ->s3
      hl.lbui [a1, -1], ->s4
      hl.lbui [a2, 0x1fffff], ->s5
      hl.lbui [a3, -0x200000], ->s6
      hl.lbui [a4, 8], ->s7
      hl.lbui [a5, -5], ->s8
      hl.lbui [a6, -10], ->x0
      hl.lbui [a7, -1], ->x1
      hl.lbui [ra, 4], ->x2
      hl.lbui [s0, -2], ->x3
    expect: {s1: 47, s2: 75, s3: 85, s4: 111, s5: 0xd7, s6: 125, s7: 41, s8: 21, x0: 57, x1: 0xbb, x2: 0xa3, x3: 119}
  - name: turns 12 to 23
    given: {s1: 0xab3, s2: 0x578, s3: 0x768, s4: 0xad2, s5: 0x9ee, s6: 0x903, s7: 0x92a, s8: 0x9e1, x0: 0x7c7, x1: 0x596, x2: 0x6ab, x3: 0xa33, memory: {0x577: 55, 0x59b: 8f, 0x6a8: f9, 0x76b: 63, 0x7c1: cb, 0x900: af, 0x92f: 05, 0x9df: ef, 0x9f6: e7, 0xa35: 2d, 0xaaf: 09, 0xac4: e7}}
    run: |
      hl.lbui [s1, -4], ->zero
      hl.lbui [s2, -1], ->sp
      hl.lbui [s3, 3], ->a0
      hl.lbui [s4, -14], ->a1
      hl.lbui [s5, 8], ->a2
      hl.lbui [s6, -3], ->a3
      hl.lbui [s7, 5], ->a4
      hl.lbui [s8, -2], ->a5
      hl.lbui [x0, -6], ->a6
      hl.lbui [x1, 5], ->a7
      hl.lbui [x2, -3], ->ra
      hl.lbui [x3, 2], ->s0
    expect: {sp: 85, a0: 99, a1: 0xe7, a2: 0xe7, a3: 0xaf, a4: 5, a5: 0xef, a6: 0xcb, a7: 0x8f, ra: 0xf9, s0: 45}
  - name: turns 24 to 31
    given: {t: [0x572, 0xadf, 0xa05, 0x895], u: [0x546, 0x47c, 0x84d, 0xa3c], memory: {0x474: 4b, 0x541: b7, 0x581: 57, 0x842: b9, 0x894: fb, 0xa0a: 35, 0xa2d: ad, 0xae1: 1b}}
    run: |
      hl.lbui [t#1, 15], ->s1
      hl.lbui [t#2, 2], ->s2
      hl.lbui [t#3, 5], ->s3
      hl.lbui [t#4, -1], ->s4
      hl.lbui [u#1, -5], ->s5
      hl.lbui [u#2, -8], ->s6
      hl.lbui [u#3, -11], ->s7
      hl.lbui [u#4, -15], ->s8
    expect: {s1: 87, s2: 27, s3: 53, s4: 0xfb, s5: 0xb7, s6: 75, s7: 0xb9, s8: 0xad}
