id: PTO-AVS-SCALAR-SW-SMAX-DECODE-001
summary: The fixed bits and the fields of SW.SMAX
instruction: SW.SMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x7e8, u: [28, 0x5df1dea9], memory: {0x7e8: eef69c54}}
    run: sw.smax.f [s0], u#2
    expect: {memory: {0x7e8: a9def15d}}
  - name: pattern 2
    given: {s5: 0x5dbabadb, t: [24, 0x790], memory: {0x790: 6526de5b}}
    run: sw.smax.rl [t#2], s5
    expect: {memory: {0x790: dbbaba5d}}
  - name: pattern 3
    given: {a2: 0x4b8, x2: 0x7729be93, memory: {0x4b8: 436a2755}}
    run: sw.smax.f [a2], x2
    expect: {memory: {0x4b8: 93be2977}}
  - name: pattern 4
    given: {a5: 0x5dd0920b, s7: 0x86c, memory: {0x86c: 5a6dca4d}}
    run: sw.smax [s7], a5
    expect: {memory: {0x86c: 0b92d05d}}
  - name: pattern 5
    given: {ra: 0x76831624, x3: 0x4fc, memory: {0x4fc: 0a206557}}
    run: sw.smax.rlf [x3], ra
    expect: {memory: {0x4fc: 24168376}}
  - name: pattern 6
    given: {a7: 0x7cf1cc3e, s1: 0x704, memory: {0x704: bf6d2e41}}
    run: sw.smax.rl [s1], a7
    expect: {memory: {0x704: 3eccf17c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8c4, a1: 0x4c344bcb, memory: {0x8c4: 9a1b9047}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x48313003
  - name: bit 5
    run: 0x4831302b
  - name: bit 6
    run: 0x4831304b
  - name: bit 7
    run: 0x4831308b
  - name: bit 8
    run: 0x4831310b
  - name: bit 9
    run: 0x4831320b
  - name: bit 10
    run: 0x4831340b
  - name: bit 11
    run: 0x4831380b
  - name: bit 13
    run: 0x4831100b
  - name: bit 14
    run: 0x4831700b
  - name: bit 26
    run: 0x4c31300b
  - name: bit 31
    run: 0xc831300b
