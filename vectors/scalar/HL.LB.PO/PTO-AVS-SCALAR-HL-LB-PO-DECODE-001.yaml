id: PTO-AVS-SCALAR-HL-LB-PO-DECODE-001
summary: The fixed bits and the fields of HL.LB.PO
instruction: HL.LB.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x7bd, x0: -91, x3: -91, t: [24, 25, -2], memory: {0x7bd: c9}}
    run: hl.lb.po [a4, t#3.uw<<17], ->x0, x3
    expect: {x0: -55, x3: 0x1fffffffc07bd}
  - name: pattern 2
    given: {a3: 1, x0: -91, x2: -91, t: [24, 0x665], memory: {0x665: 07}}
    run: hl.lb.po [t#2, a3.sw<<11], ->x2, x0
    expect: {x0: 0xe65, x2: 7}
  - name: pattern 3
    given: {a0: -91, a5: -91, a6: 0x96d, s5: 10, memory: {0x96d: 9b}}
    run: hl.lb.po [a6, s5<<14], ->a0, a5
    expect: {a0: -101, a5: 0x2896d}
  - name: pattern 4
    given: {ra: 5, s3: -91, s5: 0x5e2, memory: {0x5e2: cf}}
    run: hl.lb.po [s5, ra.sw<<20], ->s3, ra
    expect: {ra: 0x5005e2, s3: -49}
  - name: pattern 5
    given: {a2: 0xa3a, a6: -91, a7: -91, x1: 10, memory: {0xa3a: bd}}
    run: hl.lb.po [a2, x1.neg<<25], ->a7, a6
    expect: {a6: 0xffffffffec000a3a, a7: -67}
  - name: pattern 6
    given: {a6: -91, a7: 2, s6: -91, u: [28, 29, 30, 0x467], memory: {0x467: ff}}
    run: hl.lb.po [u#4, a7], ->s6, a6
    expect: {a6: 0x469, s6: -1}
  - name: pattern 7
    given: {a1: 0x5db, a4: -13, a7: -91, s6: -91, memory: {0x5db: cb}}
    run: hl.lb.po [a1, a4.uw<<6], ->a7, s6
    expect: {a7: -53, s6: 0x400000029b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x613, a1: 3, a2: -91, a3: -91, memory: {0x613: 55}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00310209287e
  - name: bit 7
    run: 0x0031020928be
  - name: bit 8
    run: 0x00310209293e
  - name: bit 9
    run: 0x003102092a3e
  - name: bit 10
    run: 0x003102092c3e
  - name: bit 16
    run: 0x00310208283e
  - name: bit 17
    run: 0x0031020b283e
  - name: bit 19
    run: 0x00310201283e
  - name: bit 21
    run: 0x00310229283e
  - name: bit 22
    run: 0x00310249283e
