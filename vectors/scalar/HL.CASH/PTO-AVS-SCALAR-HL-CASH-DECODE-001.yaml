id: PTO-AVS-SCALAR-HL-CASH-DECODE-001
summary: The fixed bits and the fields of HL.CASH
instruction: HL.CASH
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0x3b6c05dfdf073d16, s5: -91, x0: 0xaa2, t: [24, 25, 0x439a7c1f5dee2c06], memory: {0xaa2: 163d}}
    run: hl.cash.aqf [x0], s3, t#3, ->s5
    expect: {s5: 0x3d16, memory: {0xaa2: 062c}}
  - name: pattern 2
    given: {a2: 0x74331245afab1018, ra: 0x5d0, s6: -91, u: [28, 29, 0x57c61ee337e3c081], memory: {0x5d0: 81c0}}
    run: hl.cash [ra], u#3, a2, ->s6
    expect: {s6: 0xc081, memory: {0x5d0: 1810}}
  - name: pattern 3
    given: {sp: 0x4cf4e25dab175d1c, a1: 0x6a6, s0: 0x6207ad738d0b61c9, s7: -91, memory: {0x6a6: 1c5d}}
    run: hl.cash.rl [a1], sp, s0, ->s7
    expect: {s7: 0x5d1c, memory: {0x6a6: c961}}
  - name: pattern 4
    given: {a2: 0x313dbf58a309e1a4, s4: -91, s7: 0x80eb34914a4a0a15, x0: 0x58e, memory: {0x58e: 150a}}
    run: hl.cash.aqrl [x0], s7, a2, ->s4
    expect: {s4: 0xa15, memory: {0x58e: a4e1}}
  - name: pattern 5
    given: {a3: 0x7f79c63d15d6bc48, s1: -91, s5: 0x8e6, u: [28, 0xd4edb4f332de7ca1], memory: {0x8e6: 48bc}}
    run: hl.cash [s5], a3, u#2, ->s1
    expect: {s1: 0xbc48, memory: {0x8e6: a17c}}
  - name: pattern 6
    given: {sp: 0x94e875c40eae0307, a5: -91, s4: 0x922, memory: {0x922: ead0}}
    run: hl.cash.f [s4], zero, sp, ->a5
    expect: {a5: 0xd0ea}
  - name: pattern 7
    given: {a6: -91, a7: 0x460, s7: 0x1cb387788aa5e73c, t: [24, 0x53587f7d15f75d6c], memory: {0x460: 6c5d}}
    run: hl.cash.aqrlf [a7], t#2, s7, ->a6
    expect: {a6: 0x5d6c, memory: {0x460: 3ce7}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8a4, a1: 0x959122a9086658df, a2: 0x95713add5e06cde6, a3: -91, memory: {0x8a4: df58}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1a31628b011e
  - name: bit 5
    run: 0x1a31628b012e
  - name: bit 11
    run: 0x1a31628b090e
  - name: bit 12
    run: 0x1a31628b110e
  - name: bit 13
    run: 0x1a31628b210e
  - name: bit 14
    run: 0x1a31628b410e
  - name: bit 15
    run: 0x1a31628b810e
  - name: bit 16
    run: 0x1a31628a010e
  - name: bit 17
    run: 0x1a316289010e
  - name: bit 18
    run: 0x1a31628f010e
  - name: bit 19
    run: 0x1a316283010e
  - name: bit 20
    run: 0x1a31629b010e
  - name: bit 21
    run: 0x1a3162ab010e
  - name: bit 22
    run: 0x1a3162cb010e
  - name: bit 28
    run: 0x1a31728b010e
  - name: bit 29
    run: 0x1a31428b010e
  - name: bit 30
    run: 0x1a31228b010e
  - name: bit 46
    run: 0x5a31628b010e
  - name: bit 47
    run: 0x9a31628b010e
