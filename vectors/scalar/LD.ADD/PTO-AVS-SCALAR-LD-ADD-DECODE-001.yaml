id: PTO-AVS-SCALAR-LD-ADD-DECODE-001
summary: The fixed bits and the fields of LD.ADD
instruction: LD.ADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xa2b0e2cd2f229671, x2: -91, u: [28, 29, 0xa98], memory: {0xa98: 54a89fdfb2b58a5b}}
    run: ld.add.aq [u#3], a6, ->x2
    expect: {x2: 0x5b8ab5b2df9fa854, memory: {0xa98: c53ec20e80983bfe}}
  - name: pattern 2
    given: {s5: -91, s7: 0x630, x1: 0xa0fea1cec5aad04e, memory: {0x630: 7ad7e9ce5a6002ac}}
    run: ld.add.rlf [s7], x1, ->s5
    expect: {s5: 0xac02605acee9d77a, memory: {0x630: c8a794942902014d}}
  - name: pattern 3
    given: {a1: 0x57883c27a5d3a39d, s0: 0x788, s1: -91, memory: {0x788: ff7995dc33d7f494}}
    run: ld.add.aqrl [s0], a1, ->s1
    expect: {s1: 0x94f4d733dc9579ff, memory: {0x788: 9c1d69825b137dec}}
  - name: pattern 4
    given: {a3: 0x4e0, s6: -91, t: [24, 25, 26, 0xd3a76c8331bb588a], memory: {0x4e0: dec4a2438f4789ee}}
    run: ld.add.aqf [a3], t#4, ->s6
    expect: {s6: 0xee89478f43a2c4de, memory: {0x4e0: 681d5e7512b430c2}}
  - name: pattern 5
    given: {a6: 0x658, s0: -91, s3: 0x1a7664991f948384, memory: {0x658: 05e23a36d6ca0b84}}
    run: ld.add.f [a6], s3, ->s0
    expect: {s0: 0x840bcad6363ae205, memory: {0x658: 8965cf556f2f829e}}
  - name: pattern 6
    given: {s4: -91, x0: 0x7242ee3c441a37b3, x1: 0x728, memory: {0x728: 6ed4e00037504dff}}
    run: ld.add.rl [x1], x0, ->s4
    expect: {s4: 0xff4d503700e0d46e, memory: {0x728: 210cfb44733e9071}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x470, a1: 0x745c7b23ae091135, a2: -91, memory: {0x470: fb5b377cf30dbad2}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x06314203
  - name: bit 4
    run: 0x0631421b
  - name: bit 5
    run: 0x0631422b
  - name: bit 12
    run: 0x0631520b
  - name: bit 31
    run: 0x8631420b
