id: PTO-AVS-SCALAR-SW-SMIN-DECODE-001
summary: The fixed bits and the fields of SW.SMIN
instruction: SW.SMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0x5f8, t: [24, 25, 0x40342daf], memory: {0x5f8: 3abe7b77}}
    run: sw.smin.rlf [s6], t#3
    expect: {memory: {0x5f8: af2d3440}}
  - name: pattern 2
    given: {a0: 0x44c, s2: 0x531df4bd, memory: {0x44c: 7b864f57}}
    run: sw.smin.rlf [a0], s2
    expect: {memory: {0x44c: bdf41d53}}
  - name: pattern 3
    given: {a7: 0x4c48d11b, t: [24, 25, 26, 0x5e0], memory: {0x5e0: 452baa75}}
    run: sw.smin [t#4], a7
    expect: {memory: {0x5e0: 1bd1484c}}
  - name: pattern 4
    given: {s1: 0x6c8, s6: 0x59e7e5da, memory: {0x6c8: a5e5946e}}
    run: sw.smin.rl [s1], s6
    expect: {memory: {0x6c8: dae5e759}}
  - name: pattern 5
    given: {s2: 0x950, x2: 0x507ce2fe, memory: {0x950: 553ef463}}
    run: sw.smin.f [s2], x2
    expect: {memory: {0x950: fee27c50}}
  - name: pattern 6
    given: {a4: 0x4891b431, x2: 0x8d4, memory: {0x8d4: 7b59f459}}
    run: sw.smin [x2], a4
    expect: {memory: {0x8d4: 31b49148}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5b8, a1: 0x5540d7d5, memory: {0x5b8: aee5505c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x52313003
  - name: bit 5
    run: 0x5231302b
  - name: bit 6
    run: 0x5231304b
  - name: bit 7
    run: 0x5231308b
  - name: bit 8
    run: 0x5231310b
  - name: bit 9
    run: 0x5231320b
  - name: bit 10
    run: 0x5231340b
  - name: bit 11
    run: 0x5231380b
  - name: bit 13
    run: 0x5231100b
  - name: bit 14
    run: 0x5231700b
  - name: bit 26
    run: 0x5631300b
  - name: bit 31
    run: 0xd231300b
