id: PTO-AVS-SCALAR-SD-SMIN-DECODE-001
summary: The fixed bits and the fields of SD.SMIN
instruction: SD.SMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x6d8, t: [24, 0x53ebd701209686bd], memory: {0x6d8: 15545ca309d1aa7d}}
    run: sd.smin.rl [a0], t#2
    expect: {memory: {0x6d8: bd86962001d7eb53}}
  - name: pattern 2
    given: {a0: 0x5c1a1dde47f8a0de, u: [28, 29, 0x588], memory: {0x588: 6101de71fe9df66d}}
    run: sd.smin.rlf [u#3], a0
    expect: {memory: {0x588: dea0f847de1d1a5c}}
  - name: pattern 3
    given: {a2: 0x890, s1: 0x42ec0f30089a3b54, memory: {0x890: a290607e9f049770}}
    run: sd.smin.f [a2], s1
    expect: {memory: {0x890: 543b9a08300fec42}}
  - name: pattern 4
    given: {s8: 0x8c0, x3: 0x44223a8947ba5954, memory: {0x8c1: f8fdefa73f614b}}
    run: sd.smin.f [s8], x3
    expect: {memory: {0x8c0: 5459ba47893a2244}}
  - name: pattern 5
    given: {s2: 0x7e8, s4: 0x53f21aa49cbe02c1, memory: {0x7e8: f2fd413e0010a068}}
    run: sd.smin.rl [s2], s4
    expect: {memory: {0x7e8: c102be9ca41af253}}
  - name: pattern 6
    given: {s5: 0x5698abe30d216b35, t: [24, 0x850], memory: {0x850: 9943ae8bbb9f9670}}
    run: sd.smin [t#2], s5
    expect: {memory: {0x850: 356b210de3ab9856}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x668, a1: 0x417f463db7b18e57, memory: {0x668: 8ae72f196574a564}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x50315003
  - name: bit 4
    run: 0x5031501b
  - name: bit 5
    run: 0x5031502b
  - name: bit 7
    run: 0x5031508b
  - name: bit 8
    run: 0x5031510b
  - name: bit 9
    run: 0x5031520b
  - name: bit 10
    run: 0x5031540b
  - name: bit 11
    run: 0x5031580b
  - name: bit 13
    run: 0x5031700b
  - name: bit 14
    run: 0x5031100b
  - name: bit 26
    run: 0x5431500b
  - name: bit 31
    run: 0xd031500b
