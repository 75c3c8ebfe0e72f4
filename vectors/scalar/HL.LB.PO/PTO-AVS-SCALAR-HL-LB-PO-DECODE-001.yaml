id: PTO-AVS-SCALAR-HL-LB-PO-DECODE-001
summary: "HL.LB.PO: encoding"
instruction: HL.LB.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lb.po [a3, s6<<23], ->x2, s0
    given: {a3: 0x5c9, s0: -91, s6: -7, x2: -91, memory: {0x5c9: 57}}
    run: hl.lb.po [a3, s6<<23], ->x2, s0
    expect: {s0: 0xfffffffffc8005c9, x2: 87}
  - name: the fields of hl.lb.po [s6, t#4.uw<<8], ->a6, s7
    given: {a6: -91, s6: 0x97c, s7: -91, t: [24, 25, 26, -13], memory: {0x97c: 3f}}
    run: hl.lb.po [s6, t#4.uw<<8], ->a6, s7
    expect: {a6: 63, s7: 0xfffffffc7c}
  - name: the fields of hl.lb.po [x0, a3.neg<<8], ->s0, s2
    given: {a3: 10, s0: -91, s2: -91, x0: 0x51a, memory: {0x51a: 37}}
    run: hl.lb.po [x0, a3.neg<<8], ->s0, s2
    expect: {s0: 55, s2: 0xfffffffffffffb1a}
  - name: the fields of hl.lb.po [t#3, s1.sw<<5], ->s5, ra
    given: {ra: -91, s1: -14, s5: -91, t: [24, 25, 0x887], memory: {0x887: 75}}
    run: hl.lb.po [t#3, s1.sw<<5], ->s5, ra
    expect: {ra: 0x6c7, s5: 117}
  - name: the fields of hl.lb.po [a6, a4<<3], ->s2, s6
    given: {a4: -15, a6: 0xa13, s2: -91, s6: -91, memory: {0xa13: 33}}
    run: hl.lb.po [a6, a4<<3], ->s2, s6
    expect: {s2: 51, s6: 0x99b}
  - name: the fields of hl.lb.po [a5, a0<<30], ->sp, a2
    given: {sp: -91, a0: -1, a2: -91, a5: 0x531, memory: {0x531: 37}}
    run: hl.lb.po [a5, a0<<30], ->sp, a2
    expect: {sp: 55, a2: 0xffffffffc0000531}
  - name: the fields of hl.lb.po [ra, t#1.neg<<16], ->x2, x0
    given: {ra: 0xabd, x0: -91, x2: -91, t: [-12], memory: {0xabd: eb}}
    run: hl.lb.po [ra, t#1.neg<<16], ->x2, x0
    expect: {x0: 0xc0abd, x2: -21}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4df, a1: -6, a2: -91, a3: -91, memory: {0x4df: 25}}
  cases:
  - name: bit 6 inverted
    run: 0x00310209287e
  - name: bit 7 inverted
    run: 0x0031020928be
  - name: bit 8 inverted
    run: 0x00310209293e
  - name: bit 9 inverted
    run: 0x003102092a3e
  - name: bit 10 inverted
    run: 0x003102092c3e
  - name: bit 16 inverted
    run: 0x00310208283e
  - name: bit 17 inverted
    run: 0x0031020b283e
  - name: bit 19 inverted
    run: 0x00310201283e
  - name: bit 21 inverted
    run: 0x00310229283e
  - name: bit 22 inverted
    run: 0x00310249283e
