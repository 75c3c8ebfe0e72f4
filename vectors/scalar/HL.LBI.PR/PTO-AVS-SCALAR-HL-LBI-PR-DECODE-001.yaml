id: PTO-AVS-SCALAR-HL-LBI-PR-DECODE-001
summary: "HL.LBI.PR: encoding"
instruction: HL.LBI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbi.pr [s3, 0x60c7], ->ra, s5
    given: {ra: -91, s3: 0xffffffffffffa903, s5: -91, memory: {0x9ca: 77}}
    run: hl.lbi.pr [s3, 0x60c7], ->ra, s5
    expect: {ra: 119, s5: 0x9ca}
  - name: the fields of hl.lbi.pr [u#4, 0x9020], ->u, s0
    given: {s0: -91, u: [28, 29, 30, 0xffffffffffff7680], memory: {0x6a0: 5f}}
    run: hl.lbi.pr [u#4, 0x9020], ->u, s0
    expect: {s0: 0x6a0, u: [95, 28, 29, 30]}
  - name: the fields of hl.lbi.pr [s5, -0xc9ed], ->s8, s1
    given: {s1: -91, s5: 0xd2b7, s8: -91, memory: {0x8ca: cb}}
    run: hl.lbi.pr [s5, -0xc9ed], ->s8, s1
    expect: {s1: 0x8ca, s8: -53}
  - name: the fields of hl.lbi.pr [a7, -0x97e8], ->sp, discard27
    given: {sp: -91, a7: 0xa1bf, memory: {0x9d7: 09}}
    run: hl.lbi.pr [a7, -0x97e8], ->sp, discard27
    expect: {sp: 9}
  - name: the fields of hl.lbi.pr [sp, -0x6074], ->s1, s5
    given: {sp: 0x6731, s1: -91, s5: -91, memory: {0x6bd: 0d}}
    run: hl.lbi.pr [sp, -0x6074], ->s1, s5
    expect: {s1: 13, s5: 0x6bd}
  - name: the fields of hl.lbi.pr [x0, 0x8be1], ->sp, a3
    given: {sp: -91, a3: -91, x0: 0xffffffffffff78ba, memory: {0x49b: 5f}}
    run: hl.lbi.pr [x0, 0x8be1], ->sp, a3
    expect: {sp: 95, a3: 0x49b}
  - name: the fields of hl.lbi.pr [a0, 0x457e], ->x0, a4
    given: {a0: 0xffffffffffffc01a, a4: -91, x0: -91, memory: {0x598: 43}}
    run: hl.lbi.pr [a0, 0x457e], ->x0, a4
    expect: {a4: 0x598, x0: 67}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x54b, a1: -91, a2: -91, memory: {0x554: 3f}}
  cases:
  - name: bit 16 inverted
    run: 0x00910198202e
  - name: bit 17 inverted
    run: 0x0091019b202e
  - name: bit 19 inverted
    run: 0x00910191202e
