id: PTO-AVS-BRU-HL-ADDTPC-BOUND-001
summary: "HL.ADDTPC: limits, routing, nowhere, every code"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
run: hl.addtpc 0, ->a0
expect: {a0: 0x100}
cases:
- rule: The offset has its whole width, and a sign unless it is for a return
  given: {a0: -91}
  cases:
  - name: by 0
  - name: by 1
    run: hl.addtpc 1, ->a0
    expect: {a0: 0x1100}
  - name: by -1
    run: hl.addtpc -1, ->a0
    expect: {a0: 0xfffffffffffff100}
  - name: by the largest
    run: hl.addtpc 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff100}
  - name: by the smallest
    run: hl.addtpc -0x80000000, ->a0
    expect: {a0: 0xfffff80000000100}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: hl.addtpc 0x12b58f30, ->u
    expect: {u: [0x12b58f30100, 28, 29, 30]}
  - name: full queues, U to T
    run: hl.addtpc -0x5f320ef3, ->t
    expect: {t: [0xfffffa0cdf10d100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.addtpc 0x32692817, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addtpc 0x5ba6a857, ->discard25
      hl.addtpc 0x5ba6a857, ->discard24
      hl.addtpc 0x5ba6a857, ->discard29
      hl.addtpc 0x5ba6a857, ->discard28
      hl.addtpc 0x5ba6a857, ->discard26
      hl.addtpc 0x5ba6a857, ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91}
    run: hl.addtpc 0x10ebdbb6, ->sp
    expect: {sp: 0x10ebdbb6100}
  - name: turn 1
    given: {a0: -91}
  - name: turn 2
    given: {a1: -91}
    run: hl.addtpc 1, ->a1
    expect: {a1: 0x1100}
  - name: turn 3
    given: {a2: -91}
    run: hl.addtpc -1, ->a2
    expect: {a2: 0xfffffffffffff100}
  - name: turn 4
    given: {a3: -91}
    run: hl.addtpc 0x7fffffff, ->a3
    expect: {a3: 0x7fffffff100}
  - name: turn 5
    given: {a4: -91}
    run: hl.addtpc -0x80000000, ->a4
    expect: {a4: 0xfffff80000000100}
  - name: turn 6
    given: {a5: -91}
    run: hl.addtpc 0x18856c3c, ->a5
    expect: {a5: 0x18856c3c100}
  - name: turn 7
    given: {a6: -91}
    run: hl.addtpc 0x1d4e0771, ->a6
    expect: {a6: 0x1d4e0771100}
  - name: turn 8
    given: {a7: -91}
    run: hl.addtpc 0x5ddcff3a, ->a7
    expect: {a7: 0x5ddcff3a100}
  - name: turn 9
    given: {a0: -91}
    run: hl.addtpc 0x3ff48f2b, ->a0
    expect: {a0: 0x3ff48f2b100}
  - name: turn 10
    given: {s0: -91}
    run: hl.addtpc 0x59b0417a, ->s0
    expect: {s0: 0x59b0417a100}
  - name: turn 11
    given: {s1: -91}
    run: hl.addtpc -0x4f700b65, ->s1
    expect: {s1: 0xfffffb08ff49b100}
  - name: turn 12
    given: {s2: -91}
    run: hl.addtpc -0x1ae17cb8, ->s2
    expect: {s2: 0xfffffe51e8348100}
  - name: turn 13
    given: {s3: -91}
    run: hl.addtpc 0x314adfcc, ->s3
    expect: {s3: 0x314adfcc100}
  - name: turn 14
    given: {s4: -91}
    run: hl.addtpc 0x281f1234, ->s4
    expect: {s4: 0x281f1234100}
  - name: turn 15
    given: {s5: -91}
    run: hl.addtpc -0x5a580bf9, ->s5
    expect: {s5: 0xfffffa5a7f407100}
  - name: turn 16
    given: {s6: -91}
    run: hl.addtpc -0x3d79dd50, ->s6
    expect: {s6: 0xfffffc28622b0100}
  - name: turn 17
    given: {s7: -91}
    run: hl.addtpc -0x14391955, ->s7
    expect: {s7: 0xfffffebc6e6ab100}
  - name: turn 18
    given: {s8: -91}
    run: hl.addtpc 0xcba7d38, ->s8
    expect: {s8: 0xcba7d38100}
  - name: turn 19
    given: {x0: -91}
    run: hl.addtpc -0x3212bd22, ->x0
    expect: {x0: 0xfffffcded42de100}
  - name: turn 20
    given: {x1: -91}
    run: hl.addtpc 0x72bfa3f3, ->x1
    expect: {x1: 0x72bfa3f3100}
  - name: turn 21
    given: {x2: -91}
    run: hl.addtpc 0x184fbab0, ->x2
    expect: {x2: 0x184fbab0100}
  - name: turn 22
    given: {x3: -91}
    run: hl.addtpc -0x79aa4284, ->x3
    expect: {x3: 0xfffff8655bd7c100}
  - name: turn 23
    given: {sp: -91}
    run: hl.addtpc 0x5989c946, ->sp
    expect: {sp: 0x5989c946100}
  - name: turn 24
    given: {a0: -91}
    run: hl.addtpc 0x3b7abfa2, ->a0
    expect: {a0: 0x3b7abfa2100}
  - name: turn 25
    given: {a1: -91}
    run: hl.addtpc -0x7b6dbcb0, ->a1
    expect: {a1: 0xfffff84924350100}
  - name: turn 26
    given: {a2: -91}
    run: hl.addtpc 0x748b0cbe, ->a2
    expect: {a2: 0x748b0cbe100}
  - name: turn 27
    given: {a3: -91}
    run: hl.addtpc -0x25d3e155, ->a3
    expect: {a3: 0xfffffda2c1eab100}
  - name: turn 28
    given: {a4: -91}
    run: hl.addtpc 0x592f0ea3, ->a4
    expect: {a4: 0x592f0ea3100}
  - name: turn 29
    given: {a5: -91}
    run: hl.addtpc 0x6a96ac93, ->a5
    expect: {a5: 0x6a96ac93100}
  - name: turn 30
    given: {a6: -91}
    run: hl.addtpc -0x63dfbb97, ->a6
    expect: {a6: 0xfffff9c204469100}
  - name: turn 31
    given: {a7: -91}
    run: hl.addtpc 0x2ddb4cdf, ->a7
    expect: {a7: 0x2ddb4cdf100}
