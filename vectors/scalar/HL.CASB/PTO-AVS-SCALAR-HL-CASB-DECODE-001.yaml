id: PTO-AVS-SCALAR-HL-CASB-DECODE-001
summary: The fixed bits and the fields of HL.CASB
instruction: HL.CASB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, a6: 0x8d0, x3: 0x908a7ed830b9591b, memory: {0x8d0: 1b}}
    run: hl.casb.aqrl [a6], x3, a6, ->sp
    expect: {sp: 27, memory: {0x8d0: d0}}
  - name: pattern 2
    given: {s1: 0x8ab, s5: 0xaeb07d606bf61b75, t: [0xd61db44a5b69bc9], memory: {0x8ab: c9}}
    run: hl.casb [s1], t#1, s5, ->u
    expect: {u: [0xc9], memory: {0x8ab: 75}}
  - name: pattern 3
    given: {a0: 0x63a, s4: 0x2897721cf163d002, x2: -91, memory: {0x63a: 9b}}
    run: hl.casb.aq [a0], a0, s4, ->x2
    expect: {x2: 0x9b}
  - name: pattern 4
    given: {sp: 0x63e9a5164c8765b3, a2: -91, s5: 0x650, x2: 0xe83e12cd7dc1b4da, memory: {0x650: b3}}
    run: hl.casb.f [s5], sp, x2, ->a2
    expect: {a2: 0xb3, memory: {0x650: da}}
  - name: pattern 5
    given: {a6: -91, a7: 0x82f, s1: 0x6ff81b7dbf52675d, s2: 0xd126fe445580a4fe, memory: {0x82f: 5d}}
    run: hl.casb.rlf [a7], s1, s2, ->a6
    expect: {a6: 93, memory: {0x82f: fe}}
  - name: pattern 6
    given: {s0: -91, s6: 0xd8b92e207c72053a, x0: 0x247da769fa60d420, x3: 0x503, memory: {0x503: 20}}
    run: hl.casb.aq [x3], x0, s6, ->s0
    expect: {s0: 32, memory: {0x503: 3a}}
  - name: pattern 7
    given: {a0: 0xe2846b239de8933a, s0: 0x34050ed0e1b1f5c9, s6: -91, x3: 0x9a5, memory: {0x9a5: c9}}
    run: hl.casb.rlf [x3], s0, a0, ->s6
    expect: {s6: 0xc9, memory: {0x9a5: 3a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5fb, a1: 0x5150ff6d002cebcb, a2: 0x4bf51907dabb28a5, a3: -91, memory: {0x5fb: cb}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x0031628b011e
  - name: bit 5
    run: 0x0031628b012e
  - name: bit 11
    run: 0x0031628b090e
  - name: bit 12
    run: 0x0031628b110e
  - name: bit 13
    run: 0x0031628b210e
  - name: bit 14
    run: 0x0031628b410e
  - name: bit 15
    run: 0x0031628b810e
  - name: bit 16
    run: 0x0031628a010e
  - name: bit 17
    run: 0x00316289010e
  - name: bit 18
    run: 0x0031628f010e
  - name: bit 19
    run: 0x00316283010e
  - name: bit 20
    run: 0x0031629b010e
  - name: bit 21
    run: 0x003162ab010e
  - name: bit 22
    run: 0x003162cb010e
  - name: bit 28
    run: 0x0031728b010e
  - name: bit 29
    run: 0x0031428b010e
  - name: bit 30
    run: 0x0031228b010e
  - name: bit 46
    run: 0x4031628b010e
  - name: bit 47
    run: 0x8031628b010e
