id: PTO-AVS-SCALAR-SD-XOR-DECODE-001
summary: The fixed bits and the fields of SD.XOR
instruction: SD.XOR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s8: 0x7c8, x0: 0x132b8a854a0b14bc, memory: {0x7c8: 27bcdd0c793af04b}}
    run: sd.xor.rl [s8], x0
    expect: {memory: {0x7c8: 9ba8d646fcb0db58}}
  - name: pattern 2
    given: {a0: 0x888, s2: 0x525cc38a703d9417, memory: {0x888: 9aa36094b46daa5e}}
    run: sd.xor.f [a0], s2
    expect: {memory: {0x888: 8d375de43eaef60c}}
  - name: pattern 3
    given: {a1: 0x21588b401d1f987e, u: [28, 0x7a0], memory: {0x7a0: 778113429a3c2892}}
    run: sd.xor.rlf [u#2], a1
    expect: {memory: {0x7a0: 09190c5fdab770b3}}
  - name: pattern 4
    given: {a1: 0x4205725464653ea9, x2: 0x888, memory: {0x888: 3974922647e0af25}}
    run: sd.xor [x2], a1
    expect: {memory: {0x888: 904af7421392aa67}}
  - name: pattern 5
    given: {a7: 0x578, t: [24, 25, 0x5bf7f66d719c3ab1], memory: {0x578: 9ba59f01b0bbae49}}
    run: sd.xor.f [a7], t#3
    expect: {memory: {0x578: 2a9f0370dd4d5912}}
  - name: pattern 6
    given: {s1: 0xa30, u: [0x2d4cc8a8589a6d92], memory: {0xa30: 7f16cb7161e4260c}}
    run: sd.xor.rl [s1], u#1
    expect: {memory: {0xa30: ed7b5129c92c6a21}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x610, a1: 0x245aacd6faee1ffe, memory: {0x610: 87e3760a0aea99da}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x30315003
  - name: bit 4
    run: 0x3031501b
  - name: bit 5
    run: 0x3031502b
  - name: bit 7
    run: 0x3031508b
  - name: bit 8
    run: 0x3031510b
  - name: bit 9
    run: 0x3031520b
  - name: bit 10
    run: 0x3031540b
  - name: bit 11
    run: 0x3031580b
  - name: bit 13
    run: 0x3031700b
  - name: bit 26
    run: 0x3431500b
  - name: bit 31
    run: 0xb031500b
