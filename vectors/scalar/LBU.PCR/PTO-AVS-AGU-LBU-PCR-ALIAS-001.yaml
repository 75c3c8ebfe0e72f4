id: PTO-AVS-AGU-LBU-PCR-ALIAS-001
summary: "LBU.PCR: routing, aliasing, nowhere, every code"
instruction: LBU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x644: 53}}
    run: lbu.pcr [0x151], ->u
    expect: {u: [83, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x8f4: e9}}
    run: lbu.pcr [0x1fd], ->t
    expect: {t: [0xe9, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x5d8: bb}}
    run: lbu.pcr [0x136], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x744: f9}}
    run: |
      lbu.pcr [0x191], ->discard25
      lbu.pcr [0x191], ->discard29
      lbu.pcr [0x191], ->discard24
      lbu.pcr [0x191], ->discard27
      lbu.pcr [0x191], ->discard28
      lbu.pcr [0x191], ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x610: 15}}
    run: lbu.pcr [0x144], ->sp
    expect: {sp: 21}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0964, a3: -91, memory: {0x960: 7d}}
    run: lbu.pcr [0xffff], ->a3
    expect: {a3: 125}
  - name: turn 5
    given: {tpc: 0x405c0, a4: -91, memory: {0x5c0: a1}}
    run: lbu.pcr [-0x10000], ->a4
    expect: {a4: 0xa1}
  - name: turn 6
    given: {a5: -91, memory: {0x798: 9b}}
    run: lbu.pcr [0x1a6], ->a5
    expect: {a5: 0x9b}
  - name: turn 7
    given: {a6: -91, memory: {0x598: 0f}}
    run: lbu.pcr [0x126], ->a6
    expect: {a6: 15}
  - name: turn 8
    given: {a7: -91, memory: {0xaa4: ef}}
    run: lbu.pcr [0x269], ->a7
    expect: {a7: 0xef}
  - name: turn 9
    given: {ra: -91, memory: {0x6d4: 3f}}
    run: lbu.pcr [0x175], ->ra
    expect: {ra: 63}
  - name: turn 10
    given: {s0: -91, memory: {0x518: 61}}
    run: lbu.pcr [0x106], ->s0
    expect: {s0: 97}
  - name: turn 11
    given: {s1: -91, memory: {0x8e0: 07}}
    run: lbu.pcr [0x1f8], ->s1
    expect: {s1: 7}
  - name: turn 12
    given: {s2: -91, memory: {0xa1c: 65}}
    run: lbu.pcr [0x247], ->s2
    expect: {s2: 101}
  - name: turn 13
    given: {s3: -91, memory: {0x9a8: 07}}
    run: lbu.pcr [0x22a], ->s3
    expect: {s3: 7}
  - name: turn 14
    given: {s4: -91, memory: {0x740: 81}}
    run: lbu.pcr [0x190], ->s4
    expect: {s4: 0x81}
  - name: turn 15
    given: {s5: -91, memory: {0x594: 39}}
    run: lbu.pcr [0x125], ->s5
    expect: {s5: 57}
  - name: turn 16
    given: {s6: -91, memory: {0x618: 57}}
    run: lbu.pcr [0x146], ->s6
    expect: {s6: 87}
  - name: turn 17
    given: {s7: -91, memory: {0x8d8: b5}}
    run: lbu.pcr [0x1f6], ->s7
    expect: {s7: 0xb5}
  - name: turn 18
    given: {s8: -91, memory: {0xa4c: ff}}
    run: lbu.pcr [0x253], ->s8
    expect: {s8: 0xff}
  - name: turn 19
    given: {x0: -91, memory: {0x71c: b9}}
    run: lbu.pcr [0x187], ->x0
    expect: {x0: 0xb9}
  - name: turn 20
    given: {x1: -91, memory: {0x95c: 71}}
    run: lbu.pcr [0x217], ->x1
    expect: {x1: 113}
  - name: turn 21
    given: {x2: -91, memory: {0x510: 95}}
    run: lbu.pcr [0x104], ->x2
    expect: {x2: 0x95}
  - name: turn 22
    given: {x3: -91, memory: {0x788: e7}}
    run: lbu.pcr [0x1a2], ->x3
    expect: {x3: 0xe7}
  - name: turn 23
    given: {sp: -91, memory: {0x5d0: 91}}
    run: lbu.pcr [0x134], ->sp
    expect: {sp: 0x91}
  - name: turn 24
    given: {a0: -91, memory: {0x978: f7}}
    run: lbu.pcr [0x21e], ->a0
    expect: {a0: 0xf7}
  - name: turn 25
    given: {a1: -91, memory: {0x904: c7}}
    run: lbu.pcr [0x201], ->a1
    expect: {a1: 0xc7}
  - name: turn 26
    given: {a2: -91, memory: {0x54c: 8d}}
    run: lbu.pcr [0x113], ->a2
    expect: {a2: 0x8d}
  - name: turn 27
    given: {a3: -91, memory: {0xa5c: 21}}
    run: lbu.pcr [0x257], ->a3
    expect: {a3: 33}
  - name: turn 28
    given: {a4: -91, memory: {0x924: 3d}}
    run: lbu.pcr [0x209], ->a4
    expect: {a4: 61}
  - name: turn 29
    given: {a5: -91, memory: {0x9a0: e3}}
    run: lbu.pcr [0x228], ->a5
    expect: {a5: 0xe3}
  - name: turn 30
    given: {a6: -91, memory: {0x6a4: 05}}
    run: lbu.pcr [0x169], ->a6
    expect: {a6: 5}
  - name: turn 31
    given: {a7: -91, memory: {0x868: 21}}
    run: lbu.pcr [0x1da], ->a7
    expect: {a7: 33}
