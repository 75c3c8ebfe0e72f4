id: PTO-AVS-SCALAR-HL-CASH-DECODE-001
summary: "HL.CASH: encoding"
instruction: HL.CASH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cash.f [u#1], a6, u#2, ->s7
    given: {a6: 0x3a5e3a1e1175e784, s7: -91, u: [0x942, 0xa5a18ec3cde6a75f], memory: {0x942: 84e7}}
    run: hl.cash.f [u#1], a6, u#2, ->s7
    expect: {s7: 0xe784, memory: {0x942: 5fa7}}
  - name: the fields of hl.cash.aq [a0], u#2, x0, ->a4
    given: {a0: 0xa3a, a4: -91, x0: 0xb25bece31c6f3f71, u: [28, 0x91d852fc5f2735b3], memory: {0xa3a: b335}}
    run: hl.cash.aq [a0], u#2, x0, ->a4
    expect: {a4: 0x35b3, memory: {0xa3a: 713f}}
  - name: the fields of hl.cash [s7], t#3, ra, ->zero
    given: {ra: 0x6dd8a3d9e74be9f, s7: 0x724, t: [24, 25, 0x7d991ce8ae008a9c], memory: {0x724: 9c8a}}
    run: hl.cash [s7], t#3, ra, ->zero
    expect: {memory: {0x724: 9fbe}}
  - name: the fields of hl.cash.aqrl [a7], a2, sp, ->u
    given: {sp: 0x856d3ca43b846cfe, a2: 0x77ab789af2a25c30, a7: 0x4d8, memory: {0x4d8: 305c}}
    run: hl.cash.aqrl [a7], a2, sp, ->u
    expect: {u: [0x5c30], memory: {0x4d8: fe6c}}
  - name: the fields of hl.cash.aqrl [x2], sp, a5, ->a7
    given: {sp: 0xd48d74e58b60ba9b, a5: 0xe53f555eb1728189, a7: -91, x2: 0x768, memory: {0x768: 9bba}}
    run: hl.cash.aqrl [x2], sp, a5, ->a7
    expect: {a7: 0xba9b, memory: {0x768: 8981}}
  - name: the fields of hl.cash.rlf [sp], s7, s5, ->x1
    given: {sp: 0xa8c, s5: 0xc04837a0edaf9215, s7: 0xc244d0058f73d2e2, x1: -91, memory: {0xa8c: e2d2}}
    run: hl.cash.rlf [sp], s7, s5, ->x1
    expect: {x1: 0xd2e2, memory: {0xa8c: 1592}}
  - name: the fields of hl.cash.f [s2], a5, ra, ->a7
    given: {a5: 0x88111bf72ad4dacd, a7: -91, ra: 0xab73b425dc89905d, s2: 0xad0, memory: {0xad0: cdda}}
    run: hl.cash.f [s2], a5, ra, ->a7
    expect: {a7: 0xdacd, memory: {0xad0: 5d90}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x52a, a1: 0xa4d3e0ba11b1782, a2: 0x361a86a55415dcca, a3: -91, memory: {0x52a: 8217}}
  cases:
  - name: bit 4 inverted
    run: 0x1431628b011e
  - name: bit 5 inverted
    run: 0x1431628b012e
  - name: bit 11 inverted
    run: 0x1431628b090e
  - name: bit 12 inverted
    run: 0x1431628b110e
  - name: bit 13 inverted
    run: 0x1431628b210e
  - name: bit 14 inverted
    run: 0x1431628b410e
  - name: bit 15 inverted
    run: 0x1431628b810e
  - name: bit 16 inverted
    run: 0x1431628a010e
  - name: bit 17 inverted
    run: 0x14316289010e
  - name: bit 18 inverted
    run: 0x1431628f010e
  - name: bit 19 inverted
    run: 0x14316283010e
  - name: bit 20 inverted
    run: 0x1431629b010e
  - name: bit 21 inverted
    run: 0x143162ab010e
  - name: bit 22 inverted
    run: 0x143162cb010e
  - name: bit 28 inverted
    run: 0x1431728b010e
  - name: bit 29 inverted
    run: 0x1431428b010e
  - name: bit 30 inverted
    run: 0x1431228b010e
  - name: bit 46 inverted
    run: 0x5431628b010e
  - name: bit 47 inverted
    run: 0x9431628b010e
