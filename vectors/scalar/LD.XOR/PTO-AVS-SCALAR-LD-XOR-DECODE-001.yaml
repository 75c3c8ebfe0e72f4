id: PTO-AVS-SCALAR-LD-XOR-DECODE-001
summary: "LD.XOR: encoding"
instruction: LD.XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.xor.rlf [a7], t#4, ->a6
    given: {a6: -91, a7: 0x540, t: [24, 25, 26, 0x9c42321ccf453bcc], memory: {0x540: f2cfc6eca7a71fd1}}
    run: ld.xor.rlf [a7], t#4, ->a6
    expect: {a6: 0xd11fa7a7ecc6cff2, memory: {0x540: 3ef48323bb955d4d}}
  - name: the fields of ld.xor.aqf [x2], s6, ->x0
    given: {s6: 0xe1b52c0d615b0a1d, x0: -91, x2: 0x9e8, memory: {0x9e8: e76b0c065055c0c3}}
    run: ld.xor.aqf [x2], s6, ->x0
    expect: {x0: 0xc3c05550060c6be7, memory: {0x9e8: fa6157675d797522}}
  - name: the fields of ld.xor.rl [a4], u#1, ->s4
    given: {a4: 0x6b0, s4: -91, u: [0xd584e227a670ec9e], memory: {0x6b0: 9cc848e03b511583}}
    run: ld.xor.rl [a4], u#1, ->s4
    expect: {s4: 0x8315513be048c89c, memory: {0x6b0: 022438461cb39156}}
  - name: the fields of ld.xor.rl [s8], a5, ->s6
    given: {a5: 0xb787242d6d4dfb25, s6: -91, s8: 0x8e0, memory: {0x8e0: b1657162c2c02c40}}
    run: ld.xor.rl [s8], a5, ->s6
    expect: {s6: 0x402cc0c2627165b1, memory: {0x8e0: 949e3c0fefe4abf7}}
  - name: the fields of ld.xor.aqf [u#2], a2, ->ra
    given: {a2: 0xed39ed9747715749, ra: -91, u: [28, 0x4d8], memory: {0x4d8: 0b068d7d4e5e78c4}}
    run: ld.xor.aqf [u#2], a2, ->ra
    expect: {ra: 0xc4785e4e7d8d060b, memory: {0x4d8: 4251fc3ad9b34129}}
  - name: the fields of ld.xor.aq [a6], ra, ->x3
    given: {a6: 0x9e8, ra: 0xce3336ebcb0b8c65, x3: -91, memory: {0x9e8: d2735054d6981260}}
    run: ld.xor.aq [a6], ra, ->x3
    expect: {x3: 0x601298d6545073d2, memory: {0x9e8: b7ff5b9f3dae21ae}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x740, a1: 0xfadd2ae79e4586d2, a2: -91, memory: {0x740: e36d1364f3d2c23a}}
  cases:
  - name: bit 3 inverted
    run: 0x3e314203
  - name: bit 4 inverted
    run: 0x3e31421b
  - name: bit 5 inverted
    run: 0x3e31422b
  - name: bit 12 inverted
    run: 0x3e31520b
  - name: bit 31 inverted
    run: 0xbe31420b
