id: PTO-AVS-AGU-HL-LH-PCR-ALIAS-001
summary: "HL.LH.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LH.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x8e0: f136}}
    run: hl.lh.pcr [0x1f8], ->u
    expect: {u: [0x36f1, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x4bc: f9c3}}
    run: hl.lh.pcr [239], ->t
    expect: {t: [0xffffffffffffc3f9, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0xaa0: 21a2}}
    run: hl.lh.pcr [0x268], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7a4: cb61}}
    run: |
      hl.lh.pcr [0x1a9], ->discard28
      hl.lh.pcr [0x1a9], ->discard25
      hl.lh.pcr [0x1a9], ->discard29
      hl.lh.pcr [0x1a9], ->discard27
      hl.lh.pcr [0x1a9], ->discard24
      hl.lh.pcr [0x1a9], ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x8bc: 25ca}}
    run: hl.lh.pcr [0x1ef], ->sp
    expect: {sp: 0xffffffffffffca25}
  - name: turn 4
    given: {tpc: 0xffffffffc00008c4, a3: -91, memory: {0x8c0: 8d67}}
    run: hl.lh.pcr [0xfffffff], ->a3
    expect: {a3: 0x678d}
  - name: turn 5
    given: {tpc: 0x40000718, a4: -91, memory: {0x718: d9d6}}
    run: hl.lh.pcr [-0x10000000], ->a4
    expect: {a4: 0xffffffffffffd6d9}
  - name: turn 6
    given: {a5: -91, memory: {0x824: b325}}
    run: hl.lh.pcr [0x1c9], ->a5
    expect: {a5: 0x25b3}
  - name: turn 7
    given: {a6: -91, memory: {0x4e0: dfe9}}
    run: hl.lh.pcr [248], ->a6
    expect: {a6: 0xffffffffffffe9df}
  - name: turn 8
    given: {a7: -91, memory: {0xa68: 3d65}}
    run: hl.lh.pcr [0x25a], ->a7
    expect: {a7: 0x653d}
  - name: turn 9
    given: {ra: -91, memory: {0x8fc: 39bf}}
    run: hl.lh.pcr [0x1ff], ->ra
    expect: {ra: 0xffffffffffffbf39}
  - name: turn 10
    given: {s0: -91, memory: {0x6c0: 77fd}}
    run: hl.lh.pcr [0x170], ->s0
    expect: {s0: 0xfffffffffffffd77}
  - name: turn 11
    given: {s1: -91, memory: {0x520: 2f01}}
    run: hl.lh.pcr [0x108], ->s1
    expect: {s1: 0x12f}
  - name: turn 12
    given: {s2: -91, memory: {0x6a8: 9bb3}}
    run: hl.lh.pcr [0x16a], ->s2
    expect: {s2: 0xffffffffffffb39b}
  - name: turn 13
    given: {s3: -91, memory: {0x97c: d528}}
    run: hl.lh.pcr [0x21f], ->s3
    expect: {s3: 0x28d5}
  - name: turn 14
    given: {s4: -91, memory: {0x8bc: b999}}
    run: hl.lh.pcr [0x1ef], ->s4
    expect: {s4: 0xffffffffffff99b9}
  - name: turn 15
    given: {s5: -91, memory: {0x4f8: 13f2}}
    run: hl.lh.pcr [254], ->s5
    expect: {s5: 0xfffffffffffff213}
  - name: turn 16
    given: {s6: -91, memory: {0x9dc: 79a8}}
    run: hl.lh.pcr [0x237], ->s6
    expect: {s6: 0xffffffffffffa879}
  - name: turn 17
    given: {s7: -91, memory: {0x5e4: d34b}}
    run: hl.lh.pcr [0x139], ->s7
    expect: {s7: 0x4bd3}
  - name: turn 18
    given: {s8: -91, memory: {0x604: cbae}}
    run: hl.lh.pcr [0x141], ->s8
    expect: {s8: 0xffffffffffffaecb}
  - name: turn 19
    given: {x0: -91, memory: {0x5ec: fd82}}
    run: hl.lh.pcr [0x13b], ->x0
    expect: {x0: 0xffffffffffff82fd}
  - name: turn 20
    given: {x1: -91, memory: {0x760: a7ab}}
    run: hl.lh.pcr [0x198], ->x1
    expect: {x1: 0xffffffffffffaba7}
  - name: turn 21
    given: {x2: -91, memory: {0x75c: 3141}}
    run: hl.lh.pcr [0x197], ->x2
    expect: {x2: 0x4131}
  - name: turn 22
    given: {x3: -91, memory: {0xa58: 176a}}
    run: hl.lh.pcr [0x256], ->x3
    expect: {x3: 0x6a17}
  - name: turn 23
    given: {sp: -91, memory: {0x608: 63bf}}
    run: hl.lh.pcr [0x142], ->sp
    expect: {sp: 0xffffffffffffbf63}
  - name: turn 24
    given: {a0: -91, memory: {0x994: e7ba}}
    run: hl.lh.pcr [0x225], ->a0
    expect: {a0: 0xffffffffffffbae7}
  - name: turn 25
    given: {a1: -91, memory: {0x614: 75ea}}
    run: hl.lh.pcr [0x145], ->a1
    expect: {a1: 0xffffffffffffea75}
  - name: turn 26
    given: {a2: -91, memory: {0x868: 61e8}}
    run: hl.lh.pcr [0x1da], ->a2
    expect: {a2: 0xffffffffffffe861}
  - name: turn 27
    given: {a3: -91, memory: {0x528: 5996}}
    run: hl.lh.pcr [0x10a], ->a3
    expect: {a3: 0xffffffffffff9659}
  - name: turn 28
    given: {a4: -91, memory: {0x4fc: c16e}}
    run: hl.lh.pcr [255], ->a4
    expect: {a4: 0x6ec1}
  - name: turn 29
    given: {a5: -91, memory: {0x868: 4f93}}
    run: hl.lh.pcr [0x1da], ->a5
    expect: {a5: 0xffffffffffff934f}
  - name: turn 30
    given: {a6: -91, memory: {0x8ec: a980}}
    run: hl.lh.pcr [0x1fb], ->a6
    expect: {a6: 0xffffffffffff80a9}
  - name: turn 31
    given: {a7: -91, memory: {0xa64: 8f9f}}
    run: hl.lh.pcr [0x259], ->a7
    expect: {a7: 0xffffffffffff9f8f}
