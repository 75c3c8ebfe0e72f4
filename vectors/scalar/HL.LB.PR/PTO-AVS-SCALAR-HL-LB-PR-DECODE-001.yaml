id: PTO-AVS-SCALAR-HL-LB-PR-DECODE-001
summary: The fixed bits and the fields of HL.LB.PR
instruction: HL.LB.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -13, a5: -91, s0: 0xfff800000068082e, memory: {0x82e: a1}}
    run: hl.lb.pr [s0, a1.uw<<19], ->a5, discard24
    expect: {a5: -95}
  - name: pattern 2
    given: {s1: -91, s7: 0x71d, x2: -2, memory: {0x71b: e5}}
    run: hl.lb.pr [s7, x2], ->s1, u
    expect: {s1: -27, u: [0x71b]}
  - name: pattern 3
    given: {a3: 0xfffffffe4000072e, a6: -91, ra: -91, t: [7], memory: {0x72e: a1}}
    run: hl.lb.pr [a3, t#1.uw<<30], ->a6, ra
    expect: {a6: -95, ra: 0x72e}
  - name: pattern 4
    given: {a5: -91, a7: 0x5fc, s1: 14, x0: -91, memory: {0x618: 67}}
    run: hl.lb.pr [a7, s1.sw<<1], ->x0, a5
    expect: {a5: 0x618, x0: 103}
  - name: pattern 5
    given: {sp: -91, a2: 13, s0: -91, x2: 0x13e4, memory: {0x6e4: f7}}
    run: hl.lb.pr [x2, a2.neg<<8], ->s0, sp
    expect: {sp: 0x6e4, s0: -9}
  - name: pattern 6
    given: {s6: -91, x0: 0xfffffffffe200609, t: [24, 25, 26, 15], memory: {0x609: 7f}}
    run: hl.lb.pr [x0, t#4.sw<<21], ->s6, zero
    expect: {s6: 127}
  - name: pattern 7
    given: {sp: -13, a6: 0x347f8, s7: -91, x1: -91, memory: {0x7f8: af}}
    run: hl.lb.pr [a6, sp<<14], ->s7, x1
    expect: {s7: -81, x1: 0x7f8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x975, a1: -3, a2: -91, a3: -91, memory: {0x972: 01}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00310209280e
  - name: bit 6
    run: 0x00310209286e
  - name: bit 7
    run: 0x0031020928ae
  - name: bit 8
    run: 0x00310209292e
  - name: bit 9
    run: 0x003102092a2e
  - name: bit 10
    run: 0x003102092c2e
  - name: bit 16
    run: 0x00310208282e
  - name: bit 17
    run: 0x0031020b282e
  - name: bit 19
    run: 0x00310201282e
  - name: bit 21
    run: 0x00310229282e
  - name: bit 22
    run: 0x00310249282e
