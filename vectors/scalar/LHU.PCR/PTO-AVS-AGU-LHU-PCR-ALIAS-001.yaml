id: PTO-AVS-AGU-LHU-PCR-ALIAS-001
summary: "LHU.PCR: routing, aliasing, nowhere, every code"
instruction: LHU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x4e0: c73d}}
    run: lhu.pcr [248], ->u
    expect: {u: [0x3dc7, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x5ec: f38e}}
    run: lhu.pcr [0x13b], ->t
    expect: {t: [0x8ef3, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x49c: 3754}}
    run: lhu.pcr [231], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5d8: 2f45}}
    run: |
      lhu.pcr [0x136], ->discard29
      lhu.pcr [0x136], ->discard28
      lhu.pcr [0x136], ->discard25
      lhu.pcr [0x136], ->discard24
      lhu.pcr [0x136], ->discard26
      lhu.pcr [0x136], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x86c: 8fe6}}
    run: lhu.pcr [0x1db], ->sp
    expect: {sp: 0xe68f}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0a9c, a3: -91, memory: {0xa98: 87b1}}
    run: lhu.pcr [0xffff], ->a3
    expect: {a3: 0xb187}
  - name: turn 5
    given: {tpc: 0x40510, a4: -91, memory: {0x510: cf9e}}
    run: lhu.pcr [-0x10000], ->a4
    expect: {a4: 0x9ecf}
  - name: turn 6
    given: {a5: -91, memory: {0x4dc: 79cc}}
    run: lhu.pcr [247], ->a5
    expect: {a5: 0xcc79}
  - name: turn 7
    given: {a6: -91, memory: {0x6c4: 1f36}}
    run: lhu.pcr [0x171], ->a6
    expect: {a6: 0x361f}
  - name: turn 8
    given: {a7: -91, memory: {0x4f0: f3fb}}
    run: lhu.pcr [252], ->a7
    expect: {a7: 0xfbf3}
  - name: turn 9
    given: {ra: -91, memory: {0x9bc: 7115}}
    run: lhu.pcr [0x22f], ->ra
    expect: {ra: 0x1571}
  - name: turn 10
    given: {s0: -91, memory: {0x9d0: 1df6}}
    run: lhu.pcr [0x234], ->s0
    expect: {s0: 0xf61d}
  - name: turn 11
    given: {s1: -91, memory: {0xa54: 7387}}
    run: lhu.pcr [0x255], ->s1
    expect: {s1: 0x8773}
  - name: turn 12
    given: {s2: -91, memory: {0x904: 83ac}}
    run: lhu.pcr [0x201], ->s2
    expect: {s2: 0xac83}
  - name: turn 13
    given: {s3: -91, memory: {0xa28: 47d0}}
    run: lhu.pcr [0x24a], ->s3
    expect: {s3: 0xd047}
  - name: turn 14
    given: {s4: -91, memory: {0x47c: 3b70}}
    run: lhu.pcr [223], ->s4
    expect: {s4: 0x703b}
  - name: turn 15
    given: {s5: -91, memory: {0x7e8: a367}}
    run: lhu.pcr [0x1ba], ->s5
    expect: {s5: 0x67a3}
  - name: turn 16
    given: {s6: -91, memory: {0x808: edf7}}
    run: lhu.pcr [0x1c2], ->s6
    expect: {s6: 0xf7ed}
  - name: turn 17
    given: {s7: -91, memory: {0x444: 2784}}
    run: lhu.pcr [209], ->s7
    expect: {s7: 0x8427}
  - name: turn 18
    given: {s8: -91, memory: {0xa3c: e934}}
    run: lhu.pcr [0x24f], ->s8
    expect: {s8: 0x34e9}
  - name: turn 19
    given: {x0: -91, memory: {0x4c0: ab8a}}
    run: lhu.pcr [240], ->x0
    expect: {x0: 0x8aab}
  - name: turn 20
    given: {x1: -91, memory: {0x970: 6166}}
    run: lhu.pcr [0x21c], ->x1
    expect: {x1: 0x6661}
  - name: turn 21
    given: {x2: -91, memory: {0x9c0: 7d}}
    run: lhu.pcr [0x230], ->x2
    expect: {x2: 125}
  - name: turn 22
    given: {x3: -91, memory: {0x688: 7f90}}
    run: lhu.pcr [0x162], ->x3
    expect: {x3: 0x907f}
  - name: turn 23
    given: {sp: -91, memory: {0x8d0: 3f2e}}
    run: lhu.pcr [0x1f4], ->sp
    expect: {sp: 0x2e3f}
  - name: turn 24
    given: {a0: -91, memory: {0x790: a16f}}
    run: lhu.pcr [0x1a4], ->a0
    expect: {a0: 0x6fa1}
  - name: turn 25
    given: {a1: -91, memory: {0x4f0: b52b}}
    run: lhu.pcr [252], ->a1
    expect: {a1: 0x2bb5}
  - name: turn 26
    given: {a2: -91, memory: {0x864: 3fe3}}
    run: lhu.pcr [0x1d9], ->a2
    expect: {a2: 0xe33f}
  - name: turn 27
    given: {a3: -91, memory: {0x5bc: 0d79}}
    run: lhu.pcr [0x12f], ->a3
    expect: {a3: 0x790d}
  - name: turn 28
    given: {a4: -91, memory: {0x968: 53ad}}
    run: lhu.pcr [0x21a], ->a4
    expect: {a4: 0xad53}
  - name: turn 29
    given: {a5: -91, memory: {0x53c: 91eb}}
    run: lhu.pcr [0x10f], ->a5
    expect: {a5: 0xeb91}
  - name: turn 30
    given: {a6: -91, memory: {0xa48: f1d0}}
    run: lhu.pcr [0x252], ->a6
    expect: {a6: 0xd0f1}
  - name: turn 31
    given: {a7: -91, memory: {0x478: 8539}}
    run: lhu.pcr [222], ->a7
    expect: {a7: 0x3985}
