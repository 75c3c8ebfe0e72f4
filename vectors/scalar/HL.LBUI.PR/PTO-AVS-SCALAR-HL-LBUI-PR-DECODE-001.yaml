id: PTO-AVS-SCALAR-HL-LBUI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LBUI.PR
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xffffffffffffbcd1, ra: -91, s1: -91, memory: {0xa6b: 35}}
    run: hl.lbui.pr [a1, 0x4d9a], ->ra, s1
    expect: {ra: 53, s1: 0xa6b}
  - name: pattern 2
    given: {ra: 0xfffffffffffff77d, x1: -91, memory: {0x8e1: 09}}
    run: hl.lbui.pr [ra, 0x1164], ->u, x1
    expect: {x1: 0x8e1, u: [9]}
  - name: pattern 3
    given: {s6: -91, x2: 0xffffffffffff4d2e, memory: {0x97d: ab}}
    run: hl.lbui.pr [x2, 0xbc4f], ->s6, zero
    expect: {s6: 0xab}
  - name: pattern 4
    given: {sp: -91, s7: -91, t: [24, 0xe3cf], memory: {0x541: 93}}
    run: hl.lbui.pr [t#2, -0xde8e], ->sp, s7
    expect: {sp: 0x93, s7: 0x541}
  - name: pattern 5
    given: {a3: 0x9208, s1: -91, s6: -91, memory: {0x889: cd}}
    run: hl.lbui.pr [a3, -0x897f], ->s1, s6
    expect: {s1: 0xcd, s6: 0x889}
  - name: pattern 6
    given: {a4: -91, ra: -91, s5: 0x3cb2, memory: {0x6e7: 2d}}
    run: hl.lbui.pr [s5, -0x35cb], ->a4, ra
    expect: {a4: 45, ra: 0x6e7}
  - name: pattern 7
    given: {s1: 0xffffffffffff83af, s4: -91, s6: -91, memory: {0x637: bb}}
    run: hl.lbui.pr [s1, 0x8288], ->s6, s4
    expect: {s4: 0x637, s6: 0xbb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x779, a1: -91, a2: -91, memory: {0x786: 73}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00d14198202e
  - name: bit 17
    run: 0x00d1419b202e
  - name: bit 19
    run: 0x00d14191202e
  - name: bit 22
    run: 0x00d141d9202e
