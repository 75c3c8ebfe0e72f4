id: PTO-AVS-BRU-ADDTPC-ALIAS-001
summary: "ADDTPC: routing, nowhere, every code"
instruction: ADDTPC
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    run: addtpc 0xcc79, ->u
    expect: {u: [0xcc79100, 28, 29, 30]}
  - name: full queues, U to T
    run: addtpc -0x5d667, ->t
    expect: {t: [0xffffffffa2999100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    run: addtpc 0x776c7, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addtpc -0x42da0, ->discard27
      addtpc -0x42da0, ->discard28
      addtpc -0x42da0, ->discard24
      addtpc -0x42da0, ->discard29
      addtpc -0x42da0, ->discard25
      addtpc -0x42da0, ->discard26
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91}
    run: addtpc 0x4f890, ->sp
    expect: {sp: 0x4f890100}
  - name: turn 1
    given: {a0: -91}
    run: addtpc 0, ->a0
    expect: {a0: 0x100}
  - name: turn 2
    given: {a1: -91}
    run: addtpc 1, ->a1
    expect: {a1: 0x1100}
  - name: turn 3
    given: {a2: -91}
    run: addtpc -1, ->a2
    expect: {a2: 0xfffffffffffff100}
  - name: turn 4
    given: {a3: -91}
    run: addtpc 0x7ffff, ->a3
    expect: {a3: 0x7ffff100}
  - name: turn 5
    given: {a4: -91}
    run: addtpc -0x80000, ->a4
    expect: {a4: 0xffffffff80000100}
  - name: turn 6
    given: {a5: -91}
    run: addtpc -0x30d57, ->a5
    expect: {a5: 0xffffffffcf2a9100}
  - name: turn 7
    given: {a6: -91}
    run: addtpc 0x452d7, ->a6
    expect: {a6: 0x452d7100}
  - name: turn 8
    given: {a7: -91}
    run: addtpc -0x2a2f9, ->a7
    expect: {a7: 0xffffffffd5d07100}
  - name: turn 9
    given: {a0: -91}
    run: addtpc 0x30c30, ->a0
    expect: {a0: 0x30c30100}
  - name: turn 10
    given: {s0: -91}
    run: addtpc -0x59723, ->s0
    expect: {s0: 0xffffffffa68dd100}
  - name: turn 11
    given: {s1: -91}
    run: addtpc -0x55141, ->s1
    expect: {s1: 0xffffffffaaebf100}
  - name: turn 12
    given: {s2: -91}
    run: addtpc -0x643f0, ->s2
    expect: {s2: 0xffffffff9bc10100}
  - name: turn 13
    given: {s3: -91}
    run: addtpc 0x37706, ->s3
    expect: {s3: 0x37706100}
  - name: turn 14
    given: {s4: -91}
    run: addtpc 0x4ddee, ->s4
    expect: {s4: 0x4ddee100}
  - name: turn 15
    given: {s5: -91}
    run: addtpc -0x4da97, ->s5
    expect: {s5: 0xffffffffb2569100}
  - name: turn 16
    given: {s6: -91}
    run: addtpc -0x623d8, ->s6
    expect: {s6: 0xffffffff9dc28100}
  - name: turn 17
    given: {s7: -91}
    run: addtpc 0x7484a, ->s7
    expect: {s7: 0x7484a100}
  - name: turn 18
    given: {s8: -91}
    run: addtpc 0x3bca7, ->s8
    expect: {s8: 0x3bca7100}
  - name: turn 19
    given: {x0: -91}
    run: addtpc -0x3634d, ->x0
    expect: {x0: 0xffffffffc9cb3100}
  - name: turn 20
    given: {x1: -91}
    run: addtpc -0x2b158, ->x1
    expect: {x1: 0xffffffffd4ea8100}
  - name: turn 21
    given: {x2: -91}
    run: addtpc 0x7ede3, ->x2
    expect: {x2: 0x7ede3100}
  - name: turn 22
    given: {x3: -91}
    run: addtpc -0x65258, ->x3
    expect: {x3: 0xffffffff9ada8100}
  - name: turn 23
    given: {sp: -91}
    run: addtpc -0x2072, ->sp
    expect: {sp: 0xfffffffffdf8e100}
  - name: turn 24
    given: {a0: -91}
    run: addtpc 0xf0f2, ->a0
    expect: {a0: 0xf0f2100}
  - name: turn 25
    given: {a1: -91}
    run: addtpc -0x37986, ->a1
    expect: {a1: 0xffffffffc867a100}
  - name: turn 26
    given: {a2: -91}
    run: addtpc 0x983d, ->a2
    expect: {a2: 0x983d100}
  - name: turn 27
    given: {a3: -91}
    run: addtpc -0x1af52, ->a3
    expect: {a3: 0xffffffffe50ae100}
  - name: turn 28
    given: {a4: -91}
    run: addtpc 0x86de, ->a4
    expect: {a4: 0x86de100}
  - name: turn 29
    given: {a5: -91}
    run: addtpc -0x517d0, ->a5
    expect: {a5: 0xffffffffae830100}
  - name: turn 30
    given: {a6: -91}
    run: addtpc -0x4bff, ->a6
    expect: {a6: 0xfffffffffb401100}
  - name: turn 31
    given: {a7: -91}
    run: addtpc 0x5ee82, ->a7
    expect: {a7: 0x5ee82100}
