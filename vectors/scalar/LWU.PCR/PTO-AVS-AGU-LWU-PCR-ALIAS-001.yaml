id: PTO-AVS-AGU-LWU-PCR-ALIAS-001
summary: "LWU.PCR: routing, aliasing, nowhere, every code"
instruction: LWU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x740: d3495a4a}}
    run: lwu.pcr [0x190], ->u
    expect: {u: [0x4a5a49d3, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x59c: eb065ffa}}
    run: lwu.pcr [0x127], ->t
    expect: {t: [0xfa5f06eb, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x5cc: 2d6f876f}}
    run: lwu.pcr [0x133], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x85c: 5ba9b20a}}
    run: |
      lwu.pcr [0x1d7], ->discard24
      lwu.pcr [0x1d7], ->discard29
      lwu.pcr [0x1d7], ->discard26
      lwu.pcr [0x1d7], ->discard27
      lwu.pcr [0x1d7], ->discard28
      lwu.pcr [0x1d7], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0xa40: 6dcf4549}}
    run: lwu.pcr [0x250], ->sp
    expect: {sp: 0x4945cf6d}
  - name: turn 4
    given: {tpc: 0xfffffffffffc05d4, a3: -91, memory: {0x5d0: dffc39c1}}
    run: lwu.pcr [0xffff], ->a3
    expect: {a3: 0xc139fcdf}
  - name: turn 5
    given: {tpc: 0x40548, a4: -91, memory: {0x548: d5630c3b}}
    run: lwu.pcr [-0x10000], ->a4
    expect: {a4: 0x3b0c63d5}
  - name: turn 6
    given: {a5: -91, memory: {0x920: 3b6db1b5}}
    run: lwu.pcr [0x208], ->a5
    expect: {a5: 0xb5b16d3b}
  - name: turn 7
    given: {a6: -91, memory: {0xa2c: a70fd90e}}
    run: lwu.pcr [0x24b], ->a6
    expect: {a6: 0xed90fa7}
  - name: turn 8
    given: {a7: -91, memory: {0x554: 8dd774eb}}
    run: lwu.pcr [0x115], ->a7
    expect: {a7: 0xeb74d78d}
  - name: turn 9
    given: {ra: -91, memory: {0x6f4: cd53542f}}
    run: lwu.pcr [0x17d], ->ra
    expect: {ra: 0x2f5453cd}
  - name: turn 10
    given: {s0: -91, memory: {0x92c: a9d0c469}}
    run: lwu.pcr [0x20b], ->s0
    expect: {s0: 0x69c4d0a9}
  - name: turn 11
    given: {s1: -91, memory: {0x810: 0387e525}}
    run: lwu.pcr [0x1c4], ->s1
    expect: {s1: 0x25e58703}
  - name: turn 12
    given: {s2: -91, memory: {0x820: f5d8a0bd}}
    run: lwu.pcr [0x1c8], ->s2
    expect: {s2: 0xbda0d8f5}
  - name: turn 13
    given: {s3: -91, memory: {0x548: cfa4d7eb}}
    run: lwu.pcr [0x112], ->s3
    expect: {s3: 0xebd7a4cf}
  - name: turn 14
    given: {s4: -91, memory: {0x76c: b5ae7fc0}}
    run: lwu.pcr [0x19b], ->s4
    expect: {s4: 0xc07faeb5}
  - name: turn 15
    given: {s5: -91, memory: {0x564: 1de61f52}}
    run: lwu.pcr [0x119], ->s5
    expect: {s5: 0x521fe61d}
  - name: turn 16
    given: {s6: -91, memory: {0xa68: 0b725853}}
    run: lwu.pcr [0x25a], ->s6
    expect: {s6: 0x5358720b}
  - name: turn 17
    given: {s7: -91, memory: {0x528: 190e7ff5}}
    run: lwu.pcr [0x10a], ->s7
    expect: {s7: 0xf57f0e19}
  - name: turn 18
    given: {s8: -91, memory: {0x924: d7a047b9}}
    run: lwu.pcr [0x209], ->s8
    expect: {s8: 0xb947a0d7}
  - name: turn 19
    given: {x0: -91, memory: {0xaf4: a7056a0e}}
    run: lwu.pcr [0x27d], ->x0
    expect: {x0: 0xe6a05a7}
  - name: turn 20
    given: {x1: -91, memory: {0x6d4: 598b7ce5}}
    run: lwu.pcr [0x175], ->x1
    expect: {x1: 0xe57c8b59}
  - name: turn 21
    given: {x2: -91, memory: {0x754: 2530650d}}
    run: lwu.pcr [0x195], ->x2
    expect: {x2: 0xd653025}
  - name: turn 22
    given: {x3: -91, memory: {0x49c: c56918a3}}
    run: lwu.pcr [231], ->x3
    expect: {x3: 0xa31869c5}
  - name: turn 23
    given: {sp: -91, memory: {0x958: cfd59341}}
    run: lwu.pcr [0x216], ->sp
    expect: {sp: 0x4193d5cf}
  - name: turn 24
    given: {a0: -91, memory: {0xa04: ff2903df}}
    run: lwu.pcr [0x241], ->a0
    expect: {a0: 0xdf0329ff}
  - name: turn 25
    given: {a1: -91, memory: {0x734: 37922980}}
    run: lwu.pcr [0x18d], ->a1
    expect: {a1: 0x80299237}
  - name: turn 26
    given: {a2: -91, memory: {0x7cc: 1bf8febd}}
    run: lwu.pcr [0x1b3], ->a2
    expect: {a2: 0xbdfef81b}
  - name: turn 27
    given: {a3: -91, memory: {0xa20: 51cc602b}}
    run: lwu.pcr [0x248], ->a3
    expect: {a3: 0x2b60cc51}
  - name: turn 28
    given: {a4: -91, memory: {0xa28: 190bbd40}}
    run: lwu.pcr [0x24a], ->a4
    expect: {a4: 0x40bd0b19}
  - name: turn 29
    given: {a5: -91, memory: {0x714: 212c84a6}}
    run: lwu.pcr [0x185], ->a5
    expect: {a5: 0xa6842c21}
  - name: turn 30
    given: {a6: -91, memory: {0x9cc: 73e7029f}}
    run: lwu.pcr [0x233], ->a6
    expect: {a6: 0x9f02e773}
  - name: turn 31
    given: {a7: -91, memory: {0xa58: d7d27047}}
    run: lwu.pcr [0x256], ->a7
    expect: {a7: 0x4770d2d7}
