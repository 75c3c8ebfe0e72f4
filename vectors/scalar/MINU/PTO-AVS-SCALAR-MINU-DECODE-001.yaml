id: PTO-AVS-SCALAR-MINU-DECODE-001
summary: The fixed bits and the fields of MINU
instruction: MINU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0x778a7175808b4aea, s2: -91, x0: 0x848e8d820ed9c9c3}
    run: minu a3, x0, ->s2
    expect: {s2: 0x778a7175808b4aea}
  - name: pattern 2
    given: {a0: 0x431ac670f0ffa3bc, a4: 0xeb9ce6d8954c7518}
    run: minu a4, a0, ->u
    expect: {u: [0x431ac670f0ffa3bc]}
  - name: pattern 3
    given: {s4: 0xe16716e1772fc82, s6: -91, t: [24, 0xcbf8f47cce60669]}
    run: minu s4, t#2, ->s6
    expect: {s6: 0xcbf8f47cce60669}
  - name: pattern 4
    given: {a0: -91, s3: 0x490c0fe30228d84, t: [24, 0x580a240c9466a68e]}
    run: minu t#2, s3, ->a0
    expect: {a0: 0x490c0fe30228d84}
  - name: pattern 5
    given: {a1: 0xc0eb6ccba703fc4e, a7: -91, t: [24, 25, 0x6c58e9c506057f42]}
    run: minu t#3, a1, ->a7
    expect: {a7: 0x6c58e9c506057f42}
  - name: pattern 6
    given: {s5: 0x183d35f547b7d39d, x2: -91, u: [28, 0x5041f191a3050a41]}
    run: minu s5, u#2, ->x2
    expect: {x2: 0x183d35f547b7d39d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe8093faf9649964e, a1: 0xf3e4d469416fa772, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x08315253
  - name: bit 5
    run: 0x0831527b
  - name: bit 6
    run: 0x0831521b
  - name: bit 13
    run: 0x0831725b
  - name: bit 25
    run: 0x0a31525b
  - name: bit 26
    run: 0x0c31525b
  - name: bit 28
    run: 0x1831525b
  - name: bit 29
    run: 0x2831525b
  - name: bit 30
    run: 0x4831525b
  - name: bit 31
    run: 0x8831525b
