id: PTO-AVS-SCALAR-HL-LBP-DECODE-001
summary: "HL.LBP: encoding"
instruction: HL.LBP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbp [a0, a1.neg<<31], ->s6, a0
    given: {a0: 0xfffffffc0000094b, a1: -8, s6: -91, memory: {0x94b: 17f5}}
    run: hl.lbp [a0, a1.neg<<31], ->s6, a0
    expect: {a0: -11, s6: 23}
  - name: the fields of hl.lbp [a2, s3<<8], ->x2, a4
    given: {a2: 0x1649, a4: -91, s3: -15, x2: -91, memory: {0x749: 3d5d}}
    run: hl.lbp [a2, s3<<8], ->x2, a4
    expect: {a4: 93, x2: 61}
  - name: the fields of hl.lbp [s5, s8<<16], ->a7, x0
    given: {a7: -91, s5: 0x107f1, s8: -1, x0: -91, memory: {0x7f1: 456b}}
    run: hl.lbp [s5, s8<<16], ->a7, x0
    expect: {a7: 69, x0: 107}
  - name: the fields of hl.lbp [s3, s1.sw<<28], ->a6, discard25
    given: {a6: -91, s1: 3, s3: 0xffffffffd0000ae3, memory: {0xae3: 6197}}
    run: hl.lbp [s3, s1.sw<<28], ->a6, discard25
    expect: {a6: 97}
  - name: the fields of hl.lbp [x3, s6.uw<<1], ->u, s2
    given: {s2: -91, s6: -4, x3: 0xfffffffe00000955, memory: {0x94d: a95b}}
    run: hl.lbp [x3, s6.uw<<1], ->u, s2
    expect: {s2: 91, u: [-87]}
  - name: the fields of hl.lbp [a7, x0<<7], ->a1, ra
    given: {a1: -91, a7: 0x450, ra: -91, x0: 11, memory: {0x9d0: 9531}}
    run: hl.lbp [a7, x0<<7], ->a1, ra
    expect: {a1: -107, ra: 49}
  - name: the fields of hl.lbp [t#2, a6.neg<<2], ->a2, s6
    given: {a2: -91, a6: 4, s6: -91, t: [24, 0x530], memory: {0x520: a107}}
    run: hl.lbp [t#2, a6.neg<<2], ->a2, s6
    expect: {a2: -95, s6: 7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa62, a1: -1, a2: -91, a3: -91, memory: {0xa61: 0373}}
  cases:
  - name: bit 4 inverted
    run: 0x00310209280e
  - name: bit 6 inverted
    run: 0x00310209285e
  - name: bit 7 inverted
    run: 0x00310209289e
  - name: bit 8 inverted
    run: 0x00310209291e
  - name: bit 9 inverted
    run: 0x003102092a1e
  - name: bit 10 inverted
    run: 0x003102092c1e
  - name: bit 16 inverted
    run: 0x00310208281e
  - name: bit 17 inverted
    run: 0x0031020b281e
  - name: bit 19 inverted
    run: 0x00310201281e
  - name: bit 21 inverted
    run: 0x00310229281e
  - name: bit 22 inverted
    run: 0x00310249281e
