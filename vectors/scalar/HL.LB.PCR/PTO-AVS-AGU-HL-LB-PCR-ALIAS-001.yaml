id: PTO-AVS-AGU-HL-LB-PCR-ALIAS-001
summary: "HL.LB.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LB.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x67c: 65}}
    run: hl.lb.pcr [0x15f], ->u
    expect: {u: [101, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x8c0: 4b}}
    run: hl.lb.pcr [0x1f0], ->t
    expect: {t: [75, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0xa00: 2d}}
    run: hl.lb.pcr [0x240], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6c4: 6f}}
    run: |
      hl.lb.pcr [0x171], ->discard29
      hl.lb.pcr [0x171], ->discard25
      hl.lb.pcr [0x171], ->discard28
      hl.lb.pcr [0x171], ->discard24
      hl.lb.pcr [0x171], ->discard26
      hl.lb.pcr [0x171], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x4d0: 6d}}
    run: hl.lb.pcr [244], ->sp
    expect: {sp: 109}
  - name: turn 4
    given: {tpc: 0xffffffffc000066c, a3: -91, memory: {0x668: 8b}}
    run: hl.lb.pcr [0xfffffff], ->a3
    expect: {a3: -117}
  - name: turn 5
    given: {tpc: 0x40000848, a4: -91, memory: {0x848: a1}}
    run: hl.lb.pcr [-0x10000000], ->a4
    expect: {a4: -95}
  - name: turn 6
    given: {a5: -91, memory: {0x578: 63}}
    run: hl.lb.pcr [0x11e], ->a5
    expect: {a5: 99}
  - name: turn 7
    given: {a6: -91, memory: {0x9e8: 35}}
    run: hl.lb.pcr [0x23a], ->a6
    expect: {a6: 53}
  - name: turn 8
    given: {a7: -91, memory: {0x990: 65}}
    run: hl.lb.pcr [0x224], ->a7
    expect: {a7: 101}
  - name: turn 9
    given: {ra: -91, memory: {0x870: f1}}
    run: hl.lb.pcr [0x1dc], ->ra
    expect: {ra: -15}
  - name: turn 10
    given: {s0: -91, memory: {0x470: 67}}
    run: hl.lb.pcr [220], ->s0
    expect: {s0: 103}
  - name: turn 11
    given: {s1: -91, memory: {0x6fc: 05}}
    run: hl.lb.pcr [0x17f], ->s1
    expect: {s1: 5}
  - name: turn 12
    given: {s2: -91, memory: {0x9e0: 3f}}
    run: hl.lb.pcr [0x238], ->s2
    expect: {s2: 63}
  - name: turn 13
    given: {s3: -91, memory: {0x4dc: cf}}
    run: hl.lb.pcr [247], ->s3
    expect: {s3: -49}
  - name: turn 14
    given: {s4: -91, memory: {0x554: 5f}}
    run: hl.lb.pcr [0x115], ->s4
    expect: {s4: 95}
  - name: turn 15
    given: {s5: -91, memory: {0x4f0: 43}}
    run: hl.lb.pcr [252], ->s5
    expect: {s5: 67}
  - name: turn 16
    given: {s6: -91, memory: {0x6a8: d9}}
    run: hl.lb.pcr [0x16a], ->s6
    expect: {s6: -39}
  - name: turn 17
    given: {s7: -91, memory: {0x7a8: af}}
    run: hl.lb.pcr [0x1aa], ->s7
    expect: {s7: -81}
  - name: turn 18
    given: {s8: -91, memory: {0x5e0: 7d}}
    run: hl.lb.pcr [0x138], ->s8
    expect: {s8: 125}
  - name: turn 19
    given: {x0: -91, memory: {0x8fc: 05}}
    run: hl.lb.pcr [0x1ff], ->x0
    expect: {x0: 5}
  - name: turn 20
    given: {x1: -91, memory: {0x4f8: b9}}
    run: hl.lb.pcr [254], ->x1
    expect: {x1: -71}
  - name: turn 21
    given: {x2: -91, memory: {0x654: 9b}}
    run: hl.lb.pcr [0x155], ->x2
    expect: {x2: -101}
  - name: turn 22
    given: {x3: -91, memory: {0x7ec: 69}}
    run: hl.lb.pcr [0x1bb], ->x3
    expect: {x3: 105}
  - name: turn 23
    given: {sp: -91, memory: {0x710: 77}}
    run: hl.lb.pcr [0x184], ->sp
    expect: {sp: 119}
  - name: turn 24
    given: {a0: -91, memory: {0x988: b3}}
    run: hl.lb.pcr [0x222], ->a0
    expect: {a0: -77}
  - name: turn 25
    given: {a1: -91, memory: {0x6d4: 41}}
    run: hl.lb.pcr [0x175], ->a1
    expect: {a1: 65}
  - name: turn 26
    given: {a2: -91, memory: {0x754: 67}}
    run: hl.lb.pcr [0x195], ->a2
    expect: {a2: 103}
  - name: turn 27
    given: {a3: -91, memory: {0x7d8: 7b}}
    run: hl.lb.pcr [0x1b6], ->a3
    expect: {a3: 123}
  - name: turn 28
    given: {a4: -91, memory: {0x9dc: 6f}}
    run: hl.lb.pcr [0x237], ->a4
    expect: {a4: 111}
  - name: turn 29
    given: {a5: -91, memory: {0x9c0: a7}}
    run: hl.lb.pcr [0x230], ->a5
    expect: {a5: -89}
  - name: turn 30
    given: {a6: -91, memory: {0x710: bb}}
    run: hl.lb.pcr [0x184], ->a6
    expect: {a6: -69}
  - name: turn 31
    given: {a7: -91, memory: {0x8fc: e9}}
    run: hl.lb.pcr [0x1ff], ->a7
    expect: {a7: -23}
