id: PTO-AVS-SCALAR-HL-LBI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LBI.PR
instruction: HL.LBI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91, s4: -91, t: [24, 0xffffffffffffe647], memory: {0x951: 65}}
    run: hl.lbi.pr [t#2, 0x230a], ->s1, s4
    expect: {s1: 101, s4: 0x951}
  - name: pattern 2
    given: {s1: -91, s3: 0xe71b, s8: -91, memory: {0x781: 67}}
    run: hl.lbi.pr [s3, -0xdf9a], ->s8, s1
    expect: {s1: 0x781, s8: 103}
  - name: pattern 3
    given: {a6: -91, s6: -91, x0: 0xed5e, memory: {0x658: 4f}}
    run: hl.lbi.pr [x0, -0xe706], ->a6, s6
    expect: {a6: 79, s6: 0x658}
  - name: pattern 4
    given: {a0: 0xb336, a1: -91, a6: -91, memory: {0xa4f: 9f}}
    run: hl.lbi.pr [a0, -0xa8e7], ->a1, a6
    expect: {a1: -97, a6: 0xa4f}
  - name: pattern 5
    given: {a7: 0xffffffffffff30fe, ra: -91, s7: -91, memory: {0x943: a9}}
    run: hl.lbi.pr [a7, 0xd845], ->ra, s7
    expect: {ra: -87, s7: 0x943}
  - name: pattern 6
    given: {s7: 0xffffffffffff81a1, x0: -91, x2: -91, memory: {0x756: 9d}}
    run: hl.lbi.pr [s7, 0x85b5], ->x0, x2
    expect: {x0: -99, x2: 0x756}
  - name: pattern 7
    given: {sp: -91, a3: 0xffffffffffff1740, x1: -91, memory: {0x5c0: 09}}
    run: hl.lbi.pr [a3, 0xee80], ->x1, sp
    expect: {sp: 0x5c0, x1: 9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d4, a1: -91, a2: -91, memory: {0x7cb: d1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff71019827ee
  - name: bit 17
    run: 0xff71019b27ee
  - name: bit 19
    run: 0xff71019127ee
  - name: bit 20
    run: 0xff71018927ee
