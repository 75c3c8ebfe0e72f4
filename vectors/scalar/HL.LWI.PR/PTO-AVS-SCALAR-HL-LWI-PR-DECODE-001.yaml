id: PTO-AVS-SCALAR-HL-LWI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LWI.PR
instruction: HL.LWI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: -91, s0: -91, s1: 0xfffffffffffc312c, memory: {0x73c: f1ccc712}}
    run: hl.lwi.pr [s1, 0xf584], ->s0, a4
    expect: {a4: 0x73c, s0: 0x12c7ccf1}
  - name: pattern 2
    given: {a7: 0xfffffffffffeffd4, s2: -91, x1: -91, memory: {0x8f8: 4744d433}}
    run: hl.lwi.pr [a7, 0x4249], ->s2, x1
    expect: {s2: 0x33d44447, x1: 0x8f8}
  - name: pattern 3
    given: {ra: -91, s5: -91, t: [24, 0xffffffffffff0aa4], memory: {0x464: e39c8d51}}
    run: hl.lwi.pr [t#2, 0x3e70], ->s5, ra
    expect: {ra: 0x464, s5: 0x518d9ce3}
  - name: pattern 4
    given: {a2: 0x38498, s1: -91, s5: -91, memory: {0x914: 03af5f47}}
    run: hl.lwi.pr [a2, -0xdee1], ->s5, s1
    expect: {s1: 0x914, s5: 0x475faf03}
  - name: pattern 5
    given: {a5: 0x1e78c, s7: -91, x3: -91, memory: {0x82c: 67663a3f}}
    run: hl.lwi.pr [a5, -0x77d8], ->x3, s7
    expect: {s7: 0x82c, x3: 0x3f3a6667}
  - name: pattern 6
    given: {a6: -91, s6: -91, s7: 0x1b688, memory: {0x550: 6b7743ca}}
    run: hl.lwi.pr [s7, -0x6c4e], ->a6, s6
    expect: {a6: 0xffffffffca43776b, s6: 0x550}
  - name: pattern 7
    given: {a4: -91, a7: -91, s7: 0xfffffffffffed498, memory: {0x7b4: a3497d66}}
    run: hl.lwi.pr [s7, 0x4cc7], ->a4, a7
    expect: {a4: 0x667d49a3, a7: 0x7b4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x76c, a1: -91, a2: -91, memory: {0x7a8: a97b70d0}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00f12198202e
  - name: bit 17
    run: 0x00f1219b202e
  - name: bit 19
    run: 0x00f12191202e
