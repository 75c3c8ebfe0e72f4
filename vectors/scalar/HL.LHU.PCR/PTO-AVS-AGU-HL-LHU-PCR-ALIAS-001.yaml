id: PTO-AVS-AGU-HL-LHU-PCR-ALIAS-001
summary: "HL.LHU.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0xa7c: 3329}}
    run: hl.lhu.pcr [0x25f], ->u
    expect: {u: [0x2933, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x6c0: b529}}
    run: hl.lhu.pcr [0x170], ->t
    expect: {t: [0x29b5, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x5b4: a111}}
    run: hl.lhu.pcr [0x12d], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4fc: 1122}}
    run: |
      hl.lhu.pcr [255], ->discard27
      hl.lhu.pcr [255], ->discard25
      hl.lhu.pcr [255], ->discard24
      hl.lhu.pcr [255], ->discard26
      hl.lhu.pcr [255], ->discard29
      hl.lhu.pcr [255], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x440: 775e}}
    run: hl.lhu.pcr [208], ->sp
    expect: {sp: 0x5e77}
  - name: turn 4
    given: {tpc: 0xffffffffc000088c, a3: -91, memory: {0x888: af83}}
    run: hl.lhu.pcr [0xfffffff], ->a3
    expect: {a3: 0x83af}
  - name: turn 5
    given: {tpc: 0x40000ac8, a4: -91, memory: {0xac8: 1be8}}
    run: hl.lhu.pcr [-0x10000000], ->a4
    expect: {a4: 0xe81b}
  - name: turn 6
    given: {a5: -91, memory: {0x520: 9f22}}
    run: hl.lhu.pcr [0x108], ->a5
    expect: {a5: 0x229f}
  - name: turn 7
    given: {a6: -91, memory: {0x568: 11e6}}
    run: hl.lhu.pcr [0x11a], ->a6
    expect: {a6: 0xe611}
  - name: turn 8
    given: {a7: -91, memory: {0x878: f336}}
    run: hl.lhu.pcr [0x1de], ->a7
    expect: {a7: 0x36f3}
  - name: turn 9
    given: {ra: -91, memory: {0x788: 3923}}
    run: hl.lhu.pcr [0x1a2], ->ra
    expect: {ra: 0x2339}
  - name: turn 10
    given: {s0: -91, memory: {0x5e4: 6547}}
    run: hl.lhu.pcr [0x139], ->s0
    expect: {s0: 0x4765}
  - name: turn 11
    given: {s1: -91, memory: {0x6d0: cfef}}
    run: hl.lhu.pcr [0x174], ->s1
    expect: {s1: 0xefcf}
  - name: turn 12
    given: {s2: -91, memory: {0x5f0: 0354}}
    run: hl.lhu.pcr [0x13c], ->s2
    expect: {s2: 0x5403}
  - name: turn 13
    given: {s3: -91, memory: {0x58c: 5d2c}}
    run: hl.lhu.pcr [0x123], ->s3
    expect: {s3: 0x2c5d}
  - name: turn 14
    given: {s4: -91, memory: {0x440: 41a0}}
    run: hl.lhu.pcr [208], ->s4
    expect: {s4: 0xa041}
  - name: turn 15
    given: {s5: -91, memory: {0x540: f977}}
    run: hl.lhu.pcr [0x110], ->s5
    expect: {s5: 0x77f9}
  - name: turn 16
    given: {s6: -91, memory: {0x874: ef36}}
    run: hl.lhu.pcr [0x1dd], ->s6
    expect: {s6: 0x36ef}
  - name: turn 17
    given: {s7: -91, memory: {0x57c: 75f6}}
    run: hl.lhu.pcr [0x11f], ->s7
    expect: {s7: 0xf675}
  - name: turn 18
    given: {s8: -91, memory: {0x6d0: a181}}
    run: hl.lhu.pcr [0x174], ->s8
    expect: {s8: 0x81a1}
  - name: turn 19
    given: {x0: -91, memory: {0x660: 5bf5}}
    run: hl.lhu.pcr [0x158], ->x0
    expect: {x0: 0xf55b}
  - name: turn 20
    given: {x1: -91, memory: {0x63c: 6394}}
    run: hl.lhu.pcr [0x14f], ->x1
    expect: {x1: 0x9463}
  - name: turn 21
    given: {x2: -91, memory: {0x5a4: d374}}
    run: hl.lhu.pcr [0x129], ->x2
    expect: {x2: 0x74d3}
  - name: turn 22
    given: {x3: -91, memory: {0x684: e179}}
    run: hl.lhu.pcr [0x161], ->x3
    expect: {x3: 0x79e1}
  - name: turn 23
    given: {sp: -91, memory: {0x6b0: 89b0}}
    run: hl.lhu.pcr [0x16c], ->sp
    expect: {sp: 0xb089}
  - name: turn 24
    given: {a0: -91, memory: {0x584: 7b84}}
    run: hl.lhu.pcr [0x121], ->a0
    expect: {a0: 0x847b}
  - name: turn 25
    given: {a1: -91, memory: {0x540: 11b4}}
    run: hl.lhu.pcr [0x110], ->a1
    expect: {a1: 0xb411}
  - name: turn 26
    given: {a2: -91, memory: {0x6b8: 031c}}
    run: hl.lhu.pcr [0x16e], ->a2
    expect: {a2: 0x1c03}
  - name: turn 27
    given: {a3: -91, memory: {0x58c: edf3}}
    run: hl.lhu.pcr [0x123], ->a3
    expect: {a3: 0xf3ed}
  - name: turn 28
    given: {a4: -91, memory: {0x988: 5f27}}
    run: hl.lhu.pcr [0x222], ->a4
    expect: {a4: 0x275f}
  - name: turn 29
    given: {a5: -91, memory: {0x700: 7f06}}
    run: hl.lhu.pcr [0x180], ->a5
    expect: {a5: 0x67f}
  - name: turn 30
    given: {a6: -91, memory: {0x454: 9dfb}}
    run: hl.lhu.pcr [213], ->a6
    expect: {a6: 0xfb9d}
  - name: turn 31
    given: {a7: -91, memory: {0x5fc: a3fa}}
    run: hl.lhu.pcr [0x13f], ->a7
    expect: {a7: 0xfaa3}
