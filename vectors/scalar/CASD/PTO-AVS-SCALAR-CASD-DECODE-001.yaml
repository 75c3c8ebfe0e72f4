id: PTO-AVS-SCALAR-CASD-DECODE-001
summary: "CASD: encoding"
instruction: CASD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of casd.rl [s7], s8, s6, ->discard24
    given: {s6: 0x4e20aa7591a62b68, s7: 0x9a0, s8: 0x8bc9aea2ad1a8b2f, memory: {0x9a0: 2f8b1aada2aec98b}}
    run: casd.rl [s7], s8, s6, ->discard24
    expect: {memory: {0x9a0: 682ba69175aa204e}}
  - name: the fields of casd.aqrl [a1], a5, u#1, ->a2
    given: {a1: 0x448, a2: -91, a5: 0xc5315effdc95c937, u: [0x33a88e8f66e6ace5], memory: {0x448: 37c995dcff5e31c5}}
    run: casd.aqrl [a1], a5, u#1, ->a2
    expect: {a2: 0xc5315effdc95c937, memory: {0x448: e5ace6668f8ea833}}
  - name: the fields of casd.aq [a2], s5, x3, ->s7
    given: {a2: 0x8f8, s5: 0x18b791316523a034, s7: -91, x3: 0x57f241f4129423d0, memory: {0x8f8: 34a023653191b718}}
    run: casd.aq [a2], s5, x3, ->s7
    expect: {s7: 0x18b791316523a034, memory: {0x8f8: d0239412f441f257}}
  - name: the fields of casd [ra], a6, a7, ->a0
    given: {a0: -91, a6: 0xf5e88352fd2f3ee4, a7: 0xa531092bb245bac4, ra: 0x4a8, memory: {0x4a8: e43e2ffd5283e8f5}}
    run: casd [ra], a6, a7, ->a0
    expect: {a0: 0xf5e88352fd2f3ee4, memory: {0x4a8: c4ba45b22b0931a5}}
  - name: the fields of casd [t#2], t#2, a0, ->s4
    given: {a0: 0x2c51901659b0adb6, s4: -91, t: [24, 0x890], memory: {0x890: a71a662b81c19530}}
    run: casd [t#2], t#2, a0, ->s4
    expect: {s4: 0x3095c1812b661aa7}
  - name: the fields of casd [a2], s3, a4, ->s2
    given: {a2: 0x460, a4: 0x2b255e42c1bf225f, s2: -91, s3: 0xa8eb1ff109d3eefc, memory: {0x460: fceed309f11feba8}}
    run: casd [a2], s3, a4, ->s2
    expect: {s2: 0xa8eb1ff109d3eefc, memory: {0x460: 5f22bfc1425e252b}}
  - name: the fields of casd.aqrl [u#2], a2, a6, ->s6
    given: {a2: 0x5b6fb90c1511182, a6: 0x2479f0771617bb12, s6: -91, u: [28, 0x8e8], memory: {0x8e8: 821151c190fbb605}}
    run: casd.aqrl [u#2], a2, a6, ->s6
    expect: {s6: 0x5b6fb90c1511182, memory: {0x8e8: 12bb171677f07924}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x668, a1: 0xf74a3dbbbb8498c, a2: 0xbadf4f2c6b024f5a, a3: -91, memory: {0x668: 8c49b8bbdba3740f}}
  cases:
  - name: bit 3 inverted
    run: 0x20313293
  - name: bit 4 inverted
    run: 0x2031328b
  - name: bit 5 inverted
    run: 0x203132bb
  - name: bit 6 inverted
    run: 0x203132db
  - name: bit 14 inverted
    run: 0x2031729b
