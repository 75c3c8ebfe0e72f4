id: PTO-AVS-SCALAR-CMP-NEI-DECODE-001
summary: The fixed bits and the fields of CMP.NEI
instruction: CMP.NEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xfffffffffffffdb3, s1: -91}
    run: cmp.nei a2, -0x24d, ->s1
    expect: {s1: 0}
  - name: pattern 2
    given: {x1: 0x548, x3: -91}
    run: cmp.nei x1, 0x548, ->x3
    expect: {x3: 0}
  - name: pattern 3
    given: {s6: -91}
    run: cmp.nei zero, -0x5e8, ->s6
    expect: {s6: 1}
  - name: pattern 4
    given: {a1: 0x3c6, ra: -91}
    run: cmp.nei a1, 0x3c6, ->ra
    expect: {ra: 0}
  - name: pattern 5
    given: {ra: 0xfffffffffffffcc5, s5: -91}
    run: cmp.nei ra, -0x33b, ->s5
    expect: {s5: 0}
  - name: pattern 6
    given: {a0: -91, u: [28, 29, 0x22b]}
    run: cmp.nei u#3, 0x22b, ->a0
    expect: {a0: 0}
  - name: pattern 7
    given: {s2: -91, t: [24, 52]}
    run: cmp.nei t#2, 52, ->s2
    expect: {s2: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2b2, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x2b2111d7
  - name: bit 2
    run: 0x2b2111d1
  - name: bit 3
    run: 0x2b2111dd
  - name: bit 4
    run: 0x2b2111c5
