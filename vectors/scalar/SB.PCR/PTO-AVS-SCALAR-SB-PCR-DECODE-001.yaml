id: PTO-AVS-SCALAR-SB-PCR-DECODE-001
summary: "SB.PCR: encoding"
instruction: SB.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sb.pcr t#2, [0xb44]
    given: {tpc: 0xffffffffffffdb38, t: [24, 0xf10962196cfb3a45], memory: {0x848: 53}}
    run: sb.pcr t#2, [0xb44]
    expect: {memory: {0x848: 45}}
  - name: the fields of sb.pcr a6, [-0x7b8c]
    given: {tpc: 0x1f404, a6: 0x4f10ecfcc267947c, memory: {0x5d4: c5}}
    run: sb.pcr a6, [-0x7b8c]
    expect: {memory: {0x5d4: 7c}}
  - name: the fields of sb.pcr t#3, [-0x5ff5]
    given: {tpc: 0x18abc, t: [24, 25, 0x2963fde8e3e3b638], memory: {0xae8: 1b}}
    run: sb.pcr t#3, [-0x5ff5]
    expect: {memory: {0xae8: 38}}
  - name: the fields of sb.pcr a4, [0xb1a1]
    given: {tpc: 0xfffffffffffd3ee4, a4: 0x7d6c25926780e831, memory: {0x568: 29}}
    run: sb.pcr a4, [0xb1a1]
    expect: {memory: {0x568: 31}}
  - name: the fields of sb.pcr x1, [0x68f8]
    given: {tpc: 0xfffffffffffe6394, x1: 0x5a77bf104cd922a3, memory: {0x774: 29}}
    run: sb.pcr x1, [0x68f8]
    expect: {memory: {0x774: a3}}
  - name: the fields of sb.pcr sp, [0x568b]
    given: {tpc: 0xfffffffffffeaf94, sp: 0x7aaea4f51a9f1851, memory: {0x9c0: 3f}}
    run: sb.pcr sp, [0x568b]
    expect: {memory: {0x9c0: 51}}
  - name: the fields of sb.pcr a4, [-0xa0ea]
    given: {tpc: 0x28e20, a4: 0x50be744426444446, memory: {0xa78: 45}}
    run: sb.pcr a4, [-0xa0ea]
    expect: {memory: {0xa78: 46}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x480704c1088b40be, memory: {0x7d8: a3}}
  cases:
  - name: bit 1 inverted
    run: 0x1b61006b
  - name: bit 2 inverted
    run: 0x1b61006d
  - name: bit 3 inverted
    run: 0x1b610061
  - name: bit 4 inverted
    run: 0x1b610079
  - name: bit 6 inverted
    run: 0x1b610029
  - name: bit 14 inverted
    run: 0x1b614069
