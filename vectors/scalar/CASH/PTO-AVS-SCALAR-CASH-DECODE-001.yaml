id: PTO-AVS-SCALAR-CASH-DECODE-001
summary: The fixed bits and the fields of CASH
instruction: CASH
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x98c, ra: -91, s6: 0x33e8091cf928fdc8, u: [0x3da0f4a6d99609b7], memory: {0x98c: b709}}
    run: cash [a2], u#1, s6, ->ra
    expect: {ra: 0x9b7, memory: {0x98c: c8fd}}
  - name: pattern 2
    given: {a5: 0x80f60ca5a293dc9d, s5: 0x7f19476f537cd89e, t: [24, 0x53a], memory: {0x53a: 9ddc}}
    run: cash.aq [t#2], a5, s5, ->discard28
    expect: {memory: {0x53a: 9ed8}}
  - name: pattern 3
    given: {sp: -91, a0: 0xddd15fb1aba9bd9a, t: [24, 0x27ae1bdce3eaf245, 26, 0x636], memory: {0x636: 45f2}}
    run: cash [t#4], t#2, a0, ->sp
    expect: {sp: 0xf245, memory: {0x636: 9abd}}
  - name: pattern 4
    given: {a0: 0xa35c01650d08fe6, s1: -91, s4: 0x221da8a63f339b06, s7: 0x9e0, memory: {0x9e0: e68f}}
    run: cash [s7], a0, s4, ->s1
    expect: {s1: 0x8fe6, memory: {0x9e0: 069b}}
  - name: pattern 5
    given: {a1: 0x9ba, a2: 0x7b57072c9f477144, s1: 0x2eeb7e4f4a05b5fc, x2: -91, memory: {0x9ba: 4471}}
    run: cash.aqrl [a1], a2, s1, ->x2
    expect: {x2: 0x7144, memory: {0x9ba: fcb5}}
  - name: pattern 6
    given: {sp: -91, a2: 0x4c2, s8: 0xe0344c6426359ef8, t: [0x7058a18d1dc09e4f], memory: {0x4c2: f89e}}
    run: cash.aqrl [a2], s8, t#1, ->sp
    expect: {sp: 0x9ef8, memory: {0x4c2: 4f}}
  - name: pattern 7
    given: {a5: 0x6366ef7b7c455f19, a6: 0x41187ce46ff9a572, s1: 0x998, s8: -91, memory: {0x998: 72a5}}
    run: cash.rl [s1], a6, a5, ->s8
    expect: {s8: 0xa572, memory: {0x998: 195f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4b6, a1: 0xd70310effb3d4578, a2: 0xea37e50b570ccd33, a3: -91, memory: {0x4b6: 7845}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x26311293
  - name: bit 5
    run: 0x263112bb
  - name: bit 6
    run: 0x263112db
  - name: bit 14
    run: 0x2631529b
