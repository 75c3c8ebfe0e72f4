id: PTO-AVS-AGU-HL-LW-PCR-ALIAS-001
summary: "HL.LW.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LW.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x898: b5b3cdb1}}
    run: hl.lw.pcr [0x1e6], ->u
    expect: {u: [0xffffffffb1cdb3b5, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x85c: 732cd5b0}}
    run: hl.lw.pcr [0x1d7], ->t
    expect: {t: [0xffffffffb0d52c73, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x9ac: eb1b922d}}
    run: hl.lw.pcr [0x22b], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x764: 7d61b5f5}}
    run: |
      hl.lw.pcr [0x199], ->discard24
      hl.lw.pcr [0x199], ->discard28
      hl.lw.pcr [0x199], ->discard26
      hl.lw.pcr [0x199], ->discard25
      hl.lw.pcr [0x199], ->discard29
      hl.lw.pcr [0x199], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x7d8: 479349e9}}
    run: hl.lw.pcr [0x1b6], ->sp
    expect: {sp: 0xffffffffe9499347}
  - name: turn 4
    given: {tpc: 0xffffffffc00008dc, a3: -91, memory: {0x8d8: ed262f65}}
    run: hl.lw.pcr [0xfffffff], ->a3
    expect: {a3: 0x652f26ed}
  - name: turn 5
    given: {tpc: 0x40000a08, a4: -91, memory: {0xa08: 1ff532c2}}
    run: hl.lw.pcr [-0x10000000], ->a4
    expect: {a4: 0xffffffffc232f51f}
  - name: turn 6
    given: {a5: -91, memory: {0x4b8: ed784053}}
    run: hl.lw.pcr [238], ->a5
    expect: {a5: 0x534078ed}
  - name: turn 7
    given: {a6: -91, memory: {0x830: 31f4da5f}}
    run: hl.lw.pcr [0x1cc], ->a6
    expect: {a6: 0x5fdaf431}
  - name: turn 8
    given: {a7: -91, memory: {0x560: f370d4da}}
    run: hl.lw.pcr [0x118], ->a7
    expect: {a7: 0xffffffffdad470f3}
  - name: turn 9
    given: {ra: -91, memory: {0x848: eb8d03}}
    run: hl.lw.pcr [0x1d2], ->ra
    expect: {ra: 0x38deb}
  - name: turn 10
    given: {s0: -91, memory: {0x8ec: 650a48ae}}
    run: hl.lw.pcr [0x1fb], ->s0
    expect: {s0: 0xffffffffae480a65}
  - name: turn 11
    given: {s1: -91, memory: {0x684: e90a993e}}
    run: hl.lw.pcr [0x161], ->s1
    expect: {s1: 0x3e990ae9}
  - name: turn 12
    given: {s2: -91, memory: {0x4d8: 5f0ba454}}
    run: hl.lw.pcr [246], ->s2
    expect: {s2: 0x54a40b5f}
  - name: turn 13
    given: {s3: -91, memory: {0xa54: c7e789a9}}
    run: hl.lw.pcr [0x255], ->s3
    expect: {s3: 0xffffffffa989e7c7}
  - name: turn 14
    given: {s4: -91, memory: {0x45c: 39141177}}
    run: hl.lw.pcr [215], ->s4
    expect: {s4: 0x77111439}
  - name: turn 15
    given: {s5: -91, memory: {0x74c: 21ae7a3c}}
    run: hl.lw.pcr [0x193], ->s5
    expect: {s5: 0x3c7aae21}
  - name: turn 16
    given: {s6: -91, memory: {0x804: bf8b7d30}}
    run: hl.lw.pcr [0x1c1], ->s6
    expect: {s6: 0x307d8bbf}
  - name: turn 17
    given: {s7: -91, memory: {0xa74: f7278f30}}
    run: hl.lw.pcr [0x25d], ->s7
    expect: {s7: 0x308f27f7}
  - name: turn 18
    given: {s8: -91, memory: {0x9e8: 7d1d1eae}}
    run: hl.lw.pcr [0x23a], ->s8
    expect: {s8: 0xffffffffae1e1d7d}
  - name: turn 19
    given: {x0: -91, memory: {0x7fc: b1e3fd3d}}
    run: hl.lw.pcr [0x1bf], ->x0
    expect: {x0: 0x3dfde3b1}
  - name: turn 20
    given: {x1: -91, memory: {0x5bc: 5d84d7f2}}
    run: hl.lw.pcr [0x12f], ->x1
    expect: {x1: 0xfffffffff2d7845d}
  - name: turn 21
    given: {x2: -91, memory: {0x6a8: a1f2d024}}
    run: hl.lw.pcr [0x16a], ->x2
    expect: {x2: 0x24d0f2a1}
  - name: turn 22
    given: {x3: -91, memory: {0x868: c1a82d74}}
    run: hl.lw.pcr [0x1da], ->x3
    expect: {x3: 0x742da8c1}
  - name: turn 23
    given: {sp: -91, memory: {0x8c4: c53954e8}}
    run: hl.lw.pcr [0x1f1], ->sp
    expect: {sp: 0xffffffffe85439c5}
  - name: turn 24
    given: {a0: -91, memory: {0xa74: 6b9646f1}}
    run: hl.lw.pcr [0x25d], ->a0
    expect: {a0: 0xfffffffff146966b}
  - name: turn 25
    given: {a1: -91, memory: {0x648: 732ef1f8}}
    run: hl.lw.pcr [0x152], ->a1
    expect: {a1: 0xfffffffff8f12e73}
  - name: turn 26
    given: {a2: -91, memory: {0x584: 0fe7a2c0}}
    run: hl.lw.pcr [0x121], ->a2
    expect: {a2: 0xffffffffc0a2e70f}
  - name: turn 27
    given: {a3: -91, memory: {0x834: 511cb2a6}}
    run: hl.lw.pcr [0x1cd], ->a3
    expect: {a3: 0xffffffffa6b21c51}
  - name: turn 28
    given: {a4: -91, memory: {0x8bc: 65ac5e7f}}
    run: hl.lw.pcr [0x1ef], ->a4
    expect: {a4: 0x7f5eac65}
  - name: turn 29
    given: {a5: -91, memory: {0x514: 25e87553}}
    run: hl.lw.pcr [0x105], ->a5
    expect: {a5: 0x5375e825}
  - name: turn 30
    given: {a6: -91, memory: {0x4f0: 510d84dc}}
    run: hl.lw.pcr [252], ->a6
    expect: {a6: 0xffffffffdc840d51}
  - name: turn 31
    given: {a7: -91, memory: {0x75c: fd6a84e6}}
    run: hl.lw.pcr [0x197], ->a7
    expect: {a7: 0xffffffffe6846afd}
