id: PTO-AVS-AGU-LW-PCR-ALIAS-001
summary: "LW.PCR: routing, aliasing, nowhere, every code"
instruction: LW.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x838: adf6bbc5}}
    run: lw.pcr [0x1ce], ->u
    expect: {u: [0xffffffffc5bbf6ad, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x588: 315b3d11}}
    run: lw.pcr [0x122], ->t
    expect: {t: [0x113d5b31, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x790: 23998bbe}}
    run: lw.pcr [0x1a4], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7cc: ad5b7e08}}
    run: |
      lw.pcr [0x1b3], ->discard27
      lw.pcr [0x1b3], ->discard24
      lw.pcr [0x1b3], ->discard28
      lw.pcr [0x1b3], ->discard25
      lw.pcr [0x1b3], ->discard26
      lw.pcr [0x1b3], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x540: 8b9f302b}}
    run: lw.pcr [0x110], ->sp
    expect: {sp: 0x2b309f8b}
  - name: turn 4
    given: {tpc: 0xfffffffffffc054c, a3: -91, memory: {0x548: 3975df3a}}
    run: lw.pcr [0xffff], ->a3
    expect: {a3: 0x3adf7539}
  - name: turn 5
    given: {tpc: 0x409a4, a4: -91, memory: {0x9a4: 13553670}}
    run: lw.pcr [-0x10000], ->a4
    expect: {a4: 0x70365513}
  - name: turn 6
    given: {a5: -91, memory: {0x9d0: b3f08e29}}
    run: lw.pcr [0x234], ->a5
    expect: {a5: 0x298ef0b3}
  - name: turn 7
    given: {a6: -91, memory: {0x6c8: 9d51268e}}
    run: lw.pcr [0x172], ->a6
    expect: {a6: 0xffffffff8e26519d}
  - name: turn 8
    given: {a7: -91, memory: {0x974: 3d2646a7}}
    run: lw.pcr [0x21d], ->a7
    expect: {a7: 0xffffffffa746263d}
  - name: turn 9
    given: {ra: -91, memory: {0x4c4: 1d9b4559}}
    run: lw.pcr [241], ->ra
    expect: {ra: 0x59459b1d}
  - name: turn 10
    given: {s0: -91, memory: {0x7ac: f131ac69}}
    run: lw.pcr [0x1ab], ->s0
    expect: {s0: 0x69ac31f1}
  - name: turn 11
    given: {s1: -91, memory: {0x604: 8936d2c7}}
    run: lw.pcr [0x141], ->s1
    expect: {s1: 0xffffffffc7d23689}
  - name: turn 12
    given: {s2: -91, memory: {0x8b8: 71c289d0}}
    run: lw.pcr [0x1ee], ->s2
    expect: {s2: 0xffffffffd089c271}
  - name: turn 13
    given: {s3: -91, memory: {0x870: d77019e4}}
    run: lw.pcr [0x1dc], ->s3
    expect: {s3: 0xffffffffe41970d7}
  - name: turn 14
    given: {s4: -91, memory: {0x8cc: e15ea7bf}}
    run: lw.pcr [0x1f3], ->s4
    expect: {s4: 0xffffffffbfa75ee1}
  - name: turn 15
    given: {s5: -91, memory: {0xa1c: 0d04c687}}
    run: lw.pcr [0x247], ->s5
    expect: {s5: 0xffffffff87c6040d}
  - name: turn 16
    given: {s6: -91, memory: {0xaec: 6b0c2b6b}}
    run: lw.pcr [0x27b], ->s6
    expect: {s6: 0x6b2b0c6b}
  - name: turn 17
    given: {s7: -91, memory: {0x870: 979370bc}}
    run: lw.pcr [0x1dc], ->s7
    expect: {s7: 0xffffffffbc709397}
  - name: turn 18
    given: {s8: -91, memory: {0x8ac: d73b61e9}}
    run: lw.pcr [0x1eb], ->s8
    expect: {s8: 0xffffffffe9613bd7}
  - name: turn 19
    given: {x0: -91, memory: {0x8b0: ffe5803a}}
    run: lw.pcr [0x1ec], ->x0
    expect: {x0: 0x3a80e5ff}
  - name: turn 20
    given: {x1: -91, memory: {0x6e4: c147ea9e}}
    run: lw.pcr [0x179], ->x1
    expect: {x1: 0xffffffff9eea47c1}
  - name: turn 21
    given: {x2: -91, memory: {0x7e8: 43a394b6}}
    run: lw.pcr [0x1ba], ->x2
    expect: {x2: 0xffffffffb694a343}
  - name: turn 22
    given: {x3: -91, memory: {0x9cc: 855980cc}}
    run: lw.pcr [0x233], ->x3
    expect: {x3: 0xffffffffcc805985}
  - name: turn 23
    given: {sp: -91, memory: {0x6e0: 0d9ca805}}
    run: lw.pcr [0x178], ->sp
    expect: {sp: 0x5a89c0d}
  - name: turn 24
    given: {a0: -91, memory: {0x740: 8d95c775}}
    run: lw.pcr [0x190], ->a0
    expect: {a0: 0x75c7958d}
  - name: turn 25
    given: {a1: -91, memory: {0xab4: cd0a2313}}
    run: lw.pcr [0x26d], ->a1
    expect: {a1: 0x13230acd}
  - name: turn 26
    given: {a2: -91, memory: {0x838: cdcd53f8}}
    run: lw.pcr [0x1ce], ->a2
    expect: {a2: 0xfffffffff853cdcd}
  - name: turn 27
    given: {a3: -91, memory: {0x8b4: 9917c89b}}
    run: lw.pcr [0x1ed], ->a3
    expect: {a3: 0xffffffff9bc81799}
  - name: turn 28
    given: {a4: -91, memory: {0xa20: 03ff2d0d}}
    run: lw.pcr [0x248], ->a4
    expect: {a4: 0xd2dff03}
  - name: turn 29
    given: {a5: -91, memory: {0xa34: 6515d1cf}}
    run: lw.pcr [0x24d], ->a5
    expect: {a5: 0xffffffffcfd11565}
  - name: turn 30
    given: {a6: -91, memory: {0x694: 95a88159}}
    run: lw.pcr [0x165], ->a6
    expect: {a6: 0x5981a895}
  - name: turn 31
    given: {a7: -91, memory: {0x47c: 6f0c4ce2}}
    run: lw.pcr [223], ->a7
    expect: {a7: 0xffffffffe24c0c6f}
