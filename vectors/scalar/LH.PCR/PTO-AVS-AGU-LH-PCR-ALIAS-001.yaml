id: PTO-AVS-AGU-LH-PCR-ALIAS-001
summary: "LH.PCR: routing, aliasing, nowhere, every code"
instruction: LH.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x600: c3a8}}
    run: lh.pcr [0x140], ->u
    expect: {u: [0xffffffffffffa8c3, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0xa28: f99f}}
    run: lh.pcr [0x24a], ->t
    expect: {t: [0xffffffffffff9ff9, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0xa08: f597}}
    run: lh.pcr [0x242], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7f0: 77ff}}
    run: |
      lh.pcr [0x1bc], ->discard25
      lh.pcr [0x1bc], ->discard27
      lh.pcr [0x1bc], ->discard24
      lh.pcr [0x1bc], ->discard26
      lh.pcr [0x1bc], ->discard28
      lh.pcr [0x1bc], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0xa14: 1394}}
    run: lh.pcr [0x245], ->sp
    expect: {sp: 0xffffffffffff9413}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0748, a3: -91, memory: {0x744: b3ba}}
    run: lh.pcr [0xffff], ->a3
    expect: {a3: 0xffffffffffffbab3}
  - name: turn 5
    given: {tpc: 0x40628, a4: -91, memory: {0x628: af0a}}
    run: lh.pcr [-0x10000], ->a4
    expect: {a4: 0xaaf}
  - name: turn 6
    given: {a5: -91, memory: {0x968: 63a9}}
    run: lh.pcr [0x21a], ->a5
    expect: {a5: 0xffffffffffffa963}
  - name: turn 7
    given: {a6: -91, memory: {0xa30: 07f5}}
    run: lh.pcr [0x24c], ->a6
    expect: {a6: 0xfffffffffffff507}
  - name: turn 8
    given: {a7: -91, memory: {0x8b8: 15eb}}
    run: lh.pcr [0x1ee], ->a7
    expect: {a7: 0xffffffffffffeb15}
  - name: turn 9
    given: {ra: -91, memory: {0x6b0: ad13}}
    run: lh.pcr [0x16c], ->ra
    expect: {ra: 0x13ad}
  - name: turn 10
    given: {s0: -91, memory: {0xac4: e7a8}}
    run: lh.pcr [0x271], ->s0
    expect: {s0: 0xffffffffffffa8e7}
  - name: turn 11
    given: {s1: -91, memory: {0x518: 3f41}}
    run: lh.pcr [0x106], ->s1
    expect: {s1: 0x413f}
  - name: turn 12
    given: {s2: -91, memory: {0x514: 0ffd}}
    run: lh.pcr [0x105], ->s2
    expect: {s2: 0xfffffffffffffd0f}
  - name: turn 13
    given: {s3: -91, memory: {0x938: 0136}}
    run: lh.pcr [0x20e], ->s3
    expect: {s3: 0x3601}
  - name: turn 14
    given: {s4: -91, memory: {0x550: 3b97}}
    run: lh.pcr [0x114], ->s4
    expect: {s4: 0xffffffffffff973b}
  - name: turn 15
    given: {s5: -91, memory: {0x600: 8d56}}
    run: lh.pcr [0x140], ->s5
    expect: {s5: 0x568d}
  - name: turn 16
    given: {s6: -91, memory: {0x6cc: 7f85}}
    run: lh.pcr [0x173], ->s6
    expect: {s6: 0xffffffffffff857f}
  - name: turn 17
    given: {s7: -91, memory: {0xa94: 7799}}
    run: lh.pcr [0x265], ->s7
    expect: {s7: 0xffffffffffff9977}
  - name: turn 18
    given: {s8: -91, memory: {0xa38: 4d1c}}
    run: lh.pcr [0x24e], ->s8
    expect: {s8: 0x1c4d}
  - name: turn 19
    given: {x0: -91, memory: {0x7fc: a70d}}
    run: lh.pcr [0x1bf], ->x0
    expect: {x0: 0xda7}
  - name: turn 20
    given: {x1: -91, memory: {0x750: d31e}}
    run: lh.pcr [0x194], ->x1
    expect: {x1: 0x1ed3}
  - name: turn 21
    given: {x2: -91, memory: {0x860: 41e4}}
    run: lh.pcr [0x1d8], ->x2
    expect: {x2: 0xffffffffffffe441}
  - name: turn 22
    given: {x3: -91, memory: {0x860: bb11}}
    run: lh.pcr [0x1d8], ->x3
    expect: {x3: 0x11bb}
  - name: turn 23
    given: {sp: -91, memory: {0x7b8: e1fa}}
    run: lh.pcr [0x1ae], ->sp
    expect: {sp: 0xfffffffffffffae1}
  - name: turn 24
    given: {a0: -91, memory: {0x834: 33c3}}
    run: lh.pcr [0x1cd], ->a0
    expect: {a0: 0xffffffffffffc333}
  - name: turn 25
    given: {a1: -91, memory: {0x720: af7c}}
    run: lh.pcr [0x188], ->a1
    expect: {a1: 0x7caf}
  - name: turn 26
    given: {a2: -91, memory: {0x854: 1558}}
    run: lh.pcr [0x1d5], ->a2
    expect: {a2: 0x5815}
  - name: turn 27
    given: {a3: -91, memory: {0x6b4: ffd1}}
    run: lh.pcr [0x16d], ->a3
    expect: {a3: 0xffffffffffffd1ff}
  - name: turn 28
    given: {a4: -91, memory: {0x8f4: b39e}}
    run: lh.pcr [0x1fd], ->a4
    expect: {a4: 0xffffffffffff9eb3}
  - name: turn 29
    given: {a5: -91, memory: {0x858: 69b3}}
    run: lh.pcr [0x1d6], ->a5
    expect: {a5: 0xffffffffffffb369}
  - name: turn 30
    given: {a6: -91, memory: {0x8ec: c140}}
    run: lh.pcr [0x1fb], ->a6
    expect: {a6: 0x40c1}
  - name: turn 31
    given: {a7: -91, memory: {0xab0: 0b41}}
    run: lh.pcr [0x26c], ->a7
    expect: {a7: 0x410b}
