id: PTO-AVS-SCALAR-HL-LH-PO-DECODE-001
summary: "HL.LH.PO: encoding"
instruction: HL.LH.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lh.po [s0, s7.sw<<13], ->a3, s5
    given: {a3: -91, s0: 0x4ba, s5: -91, s7: 13, memory: {0x4ba: 9d0c}}
    run: hl.lh.po [s0, s7.sw<<13], ->a3, s5
    expect: {a3: 0xc9d, s5: 0x1a4ba}
  - name: the fields of hl.lh.po [ra, a7.neg<<6], ->a0, s3
    given: {a0: -91, a7: -10, ra: 0xa7e, s3: -91, memory: {0xa7e: 77fc}}
    run: hl.lh.po [ra, a7.neg<<6], ->a0, s3
    expect: {a0: 0xfffffffffffffc77, s3: 0xcfe}
  - name: the fields of hl.lh.po [s6, u#1<<16], ->s3, a7
    given: {a7: -91, s3: -91, s6: 0x4ac, u: [-6], memory: {0x4ac: 6b9f}}
    run: hl.lh.po [s6, u#1<<16], ->s3, a7
    expect: {a7: 0xfffffffffffa04ac, s3: 0xffffffffffff9f6b}
  - name: the fields of hl.lh.po [s7, t#3.uw<<18], ->s6, x0
    given: {s6: -91, s7: 0x8f6, x0: -91, t: [24, 25, -10], memory: {0x8f6: f365}}
    run: hl.lh.po [s7, t#3.uw<<18], ->s6, x0
    expect: {s6: 0x65f3, x0: 0x3ffffffd808f6}
  - name: the fields of hl.lh.po [a3, zero<<30], ->a6, s8
    given: {a3: 0x4f0, a6: -91, s8: -91, memory: {0x4f0: 0da9}}
    run: hl.lh.po [a3, zero<<30], ->a6, s8
    expect: {a6: 0xffffffffffffa90d, s8: 0x4f0}
  - name: the fields of hl.lh.po [a2, a3.neg<<1], ->s6, a7
    given: {a2: 0xaf8, a3: 10, a7: -91, s6: -91, memory: {0xaf8: 7374}}
    run: hl.lh.po [a2, a3.neg<<1], ->s6, a7
    expect: {a7: 0xae4, s6: 0x7473}
  - name: the fields of hl.lh.po [u#1, a5<<9], ->u, a4
    given: {a4: -91, a5: -5, u: [0x53a], memory: {0x53a: 0d16}}
    run: hl.lh.po [u#1, a5<<9], ->u, a4
    expect: {a4: 0xfffffffffffffb3a, u: [0x160d, 0x53a]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7ce, a1: -10, a2: -91, a3: -91, memory: {0x7ce: 3116}}
  cases:
  - name: bit 6 inverted
    run: 0x00311209287e
  - name: bit 7 inverted
    run: 0x0031120928be
  - name: bit 8 inverted
    run: 0x00311209293e
  - name: bit 9 inverted
    run: 0x003112092a3e
  - name: bit 10 inverted
    run: 0x003112092c3e
  - name: bit 16 inverted
    run: 0x00311208283e
  - name: bit 17 inverted
    run: 0x0031120b283e
  - name: bit 19 inverted
    run: 0x00311201283e
  - name: bit 22 inverted
    run: 0x00311249283e
