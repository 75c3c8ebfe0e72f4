id: PTO-AVS-AGU-LB-PCR-ALIAS-001
summary: "LB.PCR: routing, aliasing, nowhere, every code"
instruction: LB.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x5d4: a5}}
    run: lb.pcr [0x135], ->u
    expect: {u: [-91, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x70c: ad}}
    run: lb.pcr [0x183], ->t
    expect: {t: [-83, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x440: d1}}
    run: lb.pcr [208], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x778: c7}}
    run: |
      lb.pcr [0x19e], ->discard26
      lb.pcr [0x19e], ->discard29
      lb.pcr [0x19e], ->discard27
      lb.pcr [0x19e], ->discard25
      lb.pcr [0x19e], ->discard28
      lb.pcr [0x19e], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x704: 1b}}
    run: lb.pcr [0x181], ->sp
    expect: {sp: 27}
  - name: turn 4
    given: {tpc: 0xfffffffffffc07c8, a3: -91, memory: {0x7c4: 5f}}
    run: lb.pcr [0xffff], ->a3
    expect: {a3: 95}
  - name: turn 5
    given: {tpc: 0x40724, a4: -91, memory: {0x724: 93}}
    run: lb.pcr [-0x10000], ->a4
    expect: {a4: -109}
  - name: turn 6
    given: {a5: -91, memory: {0x848: 23}}
    run: lb.pcr [0x1d2], ->a5
    expect: {a5: 35}
  - name: turn 7
    given: {a6: -91, memory: {0xa90: bf}}
    run: lb.pcr [0x264], ->a6
    expect: {a6: -65}
  - name: turn 8
    given: {a7: -91, memory: {0x9a4: cd}}
    run: lb.pcr [0x229], ->a7
    expect: {a7: -51}
  - name: turn 9
    given: {ra: -91, memory: {0x964: f5}}
    run: lb.pcr [0x219], ->ra
    expect: {ra: -11}
  - name: turn 10
    given: {s0: -91, memory: {0x644: 17}}
    run: lb.pcr [0x151], ->s0
    expect: {s0: 23}
  - name: turn 11
    given: {s1: -91, memory: {0x470: 4d}}
    run: lb.pcr [220], ->s1
    expect: {s1: 77}
  - name: turn 12
    given: {s2: -91, memory: {0x698: 59}}
    run: lb.pcr [0x166], ->s2
    expect: {s2: 89}
  - name: turn 13
    given: {s3: -91, memory: {0x4c0: 97}}
    run: lb.pcr [240], ->s3
    expect: {s3: -105}
  - name: turn 14
    given: {s4: -91, memory: {0x670: 69}}
    run: lb.pcr [0x15c], ->s4
    expect: {s4: 105}
  - name: turn 15
    given: {s5: -91, memory: {0x638: 9f}}
    run: lb.pcr [0x14e], ->s5
    expect: {s5: -97}
  - name: turn 16
    given: {s6: -91, memory: {0x714: db}}
    run: lb.pcr [0x185], ->s6
    expect: {s6: -37}
  - name: turn 17
    given: {s7: -91, memory: {0x67c: 25}}
    run: lb.pcr [0x15f], ->s7
    expect: {s7: 37}
  - name: turn 18
    given: {s8: -91, memory: {0x784: e1}}
    run: lb.pcr [0x1a1], ->s8
    expect: {s8: -31}
  - name: turn 19
    given: {x0: -91, memory: {0x484: 57}}
    run: lb.pcr [225], ->x0
    expect: {x0: 87}
  - name: turn 20
    given: {x1: -91, memory: {0x7a8: 87}}
    run: lb.pcr [0x1aa], ->x1
    expect: {x1: -121}
  - name: turn 21
    given: {x2: -91, memory: {0x844: 7d}}
    run: lb.pcr [0x1d1], ->x2
    expect: {x2: 125}
  - name: turn 22
    given: {x3: -91, memory: {0x800: 63}}
    run: lb.pcr [0x1c0], ->x3
    expect: {x3: 99}
  - name: turn 23
    given: {sp: -91, memory: {0x760: 77}}
    run: lb.pcr [0x198], ->sp
    expect: {sp: 119}
  - name: turn 24
    given: {a0: -91, memory: {0xa18: c1}}
    run: lb.pcr [0x246], ->a0
    expect: {a0: -63}
  - name: turn 25
    given: {a1: -91, memory: {0x5e0: 79}}
    run: lb.pcr [0x138], ->a1
    expect: {a1: 121}
  - name: turn 26
    given: {a2: -91, memory: {0xa1c: d5}}
    run: lb.pcr [0x247], ->a2
    expect: {a2: -43}
  - name: turn 27
    given: {a3: -91, memory: {0x458: 31}}
    run: lb.pcr [214], ->a3
    expect: {a3: 49}
  - name: turn 28
    given: {a4: -91, memory: {0x924: 87}}
    run: lb.pcr [0x209], ->a4
    expect: {a4: -121}
  - name: turn 29
    given: {a5: -91, memory: {0xad8: 6b}}
    run: lb.pcr [0x276], ->a5
    expect: {a5: 107}
  - name: turn 30
    given: {a6: -91, memory: {0x498: 7d}}
    run: lb.pcr [230], ->a6
    expect: {a6: 125}
  - name: turn 31
    given: {a7: -91, memory: {0x684: ef}}
    run: lb.pcr [0x161], ->a7
    expect: {a7: -17}
