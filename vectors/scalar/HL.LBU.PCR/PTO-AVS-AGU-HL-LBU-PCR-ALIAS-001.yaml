id: PTO-AVS-AGU-HL-LBU-PCR-ALIAS-001
summary: "HL.LBU.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x5f8: cf}}
    run: hl.lbu.pcr [0x13e], ->u
    expect: {u: [0xcf, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x458: 1d}}
    run: hl.lbu.pcr [214], ->t
    expect: {t: [29, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x6dc: 45}}
    run: hl.lbu.pcr [0x177], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x554: b1}}
    run: |
      hl.lbu.pcr [0x115], ->discard25
      hl.lbu.pcr [0x115], ->discard24
      hl.lbu.pcr [0x115], ->discard26
      hl.lbu.pcr [0x115], ->discard28
      hl.lbu.pcr [0x115], ->discard27
      hl.lbu.pcr [0x115], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x8d8: 03}}
    run: hl.lbu.pcr [0x1f6], ->sp
    expect: {sp: 3}
  - name: turn 4
    given: {tpc: 0xffffffffc0000580, a3: -91, memory: {0x57c: 1f}}
    run: hl.lbu.pcr [0xfffffff], ->a3
    expect: {a3: 31}
  - name: turn 5
    given: {tpc: 0x400004fc, a4: -91, memory: {0x4fc: 75}}
    run: hl.lbu.pcr [-0x10000000], ->a4
    expect: {a4: 117}
  - name: turn 6
    given: {a5: -91, memory: {0x88c: 09}}
    run: hl.lbu.pcr [0x1e3], ->a5
    expect: {a5: 9}
  - name: turn 7
    given: {a6: -91, memory: {0x9f0: b5}}
    run: hl.lbu.pcr [0x23c], ->a6
    expect: {a6: 0xb5}
  - name: turn 8
    given: {a7: -91, memory: {0x86c: 29}}
    run: hl.lbu.pcr [0x1db], ->a7
    expect: {a7: 41}
  - name: turn 9
    given: {ra: -91, memory: {0x9c4: af}}
    run: hl.lbu.pcr [0x231], ->ra
    expect: {ra: 0xaf}
  - name: turn 10
    given: {s0: -91, memory: {0x738: ef}}
    run: hl.lbu.pcr [0x18e], ->s0
    expect: {s0: 0xef}
  - name: turn 11
    given: {s1: -91, memory: {0xa68: 69}}
    run: hl.lbu.pcr [0x25a], ->s1
    expect: {s1: 105}
  - name: turn 12
    given: {s2: -91, memory: {0x968: eb}}
    run: hl.lbu.pcr [0x21a], ->s2
    expect: {s2: 0xeb}
  - name: turn 13
    given: {s3: -91, memory: {0x950: e7}}
    run: hl.lbu.pcr [0x214], ->s3
    expect: {s3: 0xe7}
  - name: turn 14
    given: {s4: -91, memory: {0x454: 4d}}
    run: hl.lbu.pcr [213], ->s4
    expect: {s4: 77}
  - name: turn 15
    given: {s5: -91, memory: {0x6dc: b5}}
    run: hl.lbu.pcr [0x177], ->s5
    expect: {s5: 0xb5}
  - name: turn 16
    given: {s6: -91, memory: {0x880: a9}}
    run: hl.lbu.pcr [0x1e0], ->s6
    expect: {s6: 0xa9}
  - name: turn 17
    given: {s7: -91, memory: {0x6b4: 6f}}
    run: hl.lbu.pcr [0x16d], ->s7
    expect: {s7: 111}
  - name: turn 18
    given: {s8: -91, memory: {0x910: 13}}
    run: hl.lbu.pcr [0x204], ->s8
    expect: {s8: 19}
  - name: turn 19
    given: {x0: -91, memory: {0x6c0: 19}}
    run: hl.lbu.pcr [0x170], ->x0
    expect: {x0: 25}
  - name: turn 20
    given: {x1: -91, memory: {0x618: 51}}
    run: hl.lbu.pcr [0x146], ->x1
    expect: {x1: 81}
  - name: turn 21
    given: {x2: -91, memory: {0x998: 6f}}
    run: hl.lbu.pcr [0x226], ->x2
    expect: {x2: 111}
  - name: turn 22
    given: {x3: -91, memory: {0x898: 93}}
    run: hl.lbu.pcr [0x1e6], ->x3
    expect: {x3: 0x93}
  - name: turn 23
    given: {sp: -91, memory: {0x478: 91}}
    run: hl.lbu.pcr [222], ->sp
    expect: {sp: 0x91}
  - name: turn 24
    given: {a0: -91, memory: {0x9b8: c5}}
    run: hl.lbu.pcr [0x22e], ->a0
    expect: {a0: 0xc5}
  - name: turn 25
    given: {a1: -91, memory: {0x4b0: 5f}}
    run: hl.lbu.pcr [236], ->a1
    expect: {a1: 95}
  - name: turn 26
    given: {a2: -91, memory: {0xa64: 17}}
    run: hl.lbu.pcr [0x259], ->a2
    expect: {a2: 23}
  - name: turn 27
    given: {a3: -91, memory: {0x6f0: b3}}
    run: hl.lbu.pcr [0x17c], ->a3
    expect: {a3: 0xb3}
  - name: turn 28
    given: {a4: -91, memory: {0x48c: 41}}
    run: hl.lbu.pcr [227], ->a4
    expect: {a4: 65}
  - name: turn 29
    given: {a5: -91, memory: {0xad8: 4d}}
    run: hl.lbu.pcr [0x276], ->a5
    expect: {a5: 77}
  - name: turn 30
    given: {a6: -91, memory: {0x724: 7d}}
    run: hl.lbu.pcr [0x189], ->a6
    expect: {a6: 125}
  - name: turn 31
    given: {a7: -91, memory: {0x4f4: 57}}
    run: hl.lbu.pcr [253], ->a7
    expect: {a7: 87}
