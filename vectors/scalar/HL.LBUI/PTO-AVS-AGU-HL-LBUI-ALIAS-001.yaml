id: PTO-AVS-AGU-HL-LBUI-ALIAS-001
summary: "HL.LBUI: routing, aliasing, nowhere, every code"
instruction: HL.LBUI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x2: b5}}
    run: hl.lbui [zero, 2], ->a0
    expect: {a0: 0xb5}
  - name: RegDst is zero
    given: {a0: 0x543, memory: {0x539: 55}}
    run: hl.lbui [a0, -10], ->zero
  - name: discard codes
    given: {a0: 0x495, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x491: 5b}}
    run: |
      hl.lbui [a0, -4], ->discard25
      hl.lbui [a0, -4], ->discard24
      hl.lbui [a0, -4], ->discard27
      hl.lbui [a0, -4], ->discard28
      hl.lbui [a0, -4], ->discard26
      hl.lbui [a0, -4], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5d7, a0: 0x8bd, a1: 0xa2b, a2: 0x958, a3: 0xffffffffffe0098c, a4: 0x200583, a5: 0x515, a6: 0x62d, a7: 0xaaa, ra: 0x5ce, s0: 0x4e1, memory: {0x4df: 77, 0x510: 15, 0x583: 29, 0x5d2: a3, 0x5e1: 55, 0x623: 39, 0x8bd: 8f, 0x957: d7, 0x98b: 7d, 0xa2c: 6f, 0xaa9: bb}}
    run: |
      hl.lbui [sp, 10], ->s2
      hl.lbui [a0, 0], ->s3
      hl.lbui [a1, 1], ->s4
      hl.lbui [a2, -1], ->s5
      hl.lbui [a3, 0x1fffff], ->s6
      hl.lbui [a4, -0x200000], ->s7
      hl.lbui [a5, -5], ->s8
      hl.lbui [a6, -10], ->x0
      hl.lbui [a7, -1], ->x1
      hl.lbui [ra, 4], ->x2
      hl.lbui [s0, -2], ->x3
    expect: {s2: 85, s3: 0x8f, s4: 111, s5: 0xd7, s6: 125, s7: 41, s8: 21, x0: 57, x1: 0xbb, x2: 0xa3, x3: 119}
  - name: turns 11 to 21
    given: {s1: 0xab3, s2: 0x578, s3: 0x768, s4: 0xad2, s5: 0x9ee, s6: 0x903, s7: 0x92a, s8: 0x9e1, x0: 0x7c7, x1: 0x596, x2: 0x6ab, memory: {0x577: 55, 0x59b: 8f, 0x6a8: f9, 0x76b: 63, 0x7c1: cb, 0x900: af, 0x92f: 05, 0x9df: ef, 0x9f6: e7, 0xaaf: 09, 0xac4: e7}}
    run: |
      hl.lbui [s1, -4], ->sp
      hl.lbui [s2, -1], ->a0
      hl.lbui [s3, 3], ->a1
      hl.lbui [s4, -14], ->a2
      hl.lbui [s5, 8], ->a3
      hl.lbui [s6, -3], ->a4
      hl.lbui [s7, 5], ->a5
      hl.lbui [s8, -2], ->a6
      hl.lbui [x0, -6], ->a7
      hl.lbui [x1, 5], ->ra
      hl.lbui [x2, -3], ->s0
    expect: {sp: 9, a0: 85, a1: 99, a2: 0xe7, a3: 0xe7, a4: 0xaf, a5: 5, a6: 0xef, a7: 0xcb, ra: 0x8f, s0: 0xf9}
  - name: turns 22 to 31
    given: {sp: 0x572, x3: 0xa33, t: [0xadf, 0xa05, 0x895, 0x546], u: [0x47c, 0x84d, 0xa3c, 0x5dc], memory: {0x474: 4b, 0x541: b7, 0x581: 57, 0x5e2: 27, 0x842: b9, 0x894: fb, 0xa0a: 35, 0xa2d: ad00000000000000 2d, 0xae1: 1b}}
    run: |
      hl.lbui [x3, 2], ->s1
      hl.lbui [sp, 15], ->s2
      hl.lbui [t#1, 2], ->s3
      hl.lbui [t#2, 5], ->s4
      hl.lbui [t#3, -1], ->s5
      hl.lbui [t#4, -5], ->s6
      hl.lbui [u#1, -8], ->s7
      hl.lbui [u#2, -11], ->s8
      hl.lbui [u#3, -15], ->x0
      hl.lbui [u#4, 6], ->x1
    expect: {s1: 45, s2: 87, s3: 27, s4: 53, s5: 0xfb, s6: 0xb7, s7: 75, s8: 0xb9, x0: 0xad, x1: 39}
