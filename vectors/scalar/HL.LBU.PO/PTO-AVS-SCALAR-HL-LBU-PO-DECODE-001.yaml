id: PTO-AVS-SCALAR-HL-LBU-PO-DECODE-001
summary: "HL.LBU.PO: encoding"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbu.po [a0, a6.neg<<14], ->a2, s2
    given: {a0: 0xacc, a2: -91, a6: 9, s2: -91, memory: {0xacc: 1f}}
    run: hl.lbu.po [a0, a6.neg<<14], ->a2, s2
    expect: {a2: 31, s2: 0xfffffffffffdcacc}
  - name: the fields of hl.lbu.po [t#1, x2.sw<<12], ->discard25, a7
    given: {a7: -91, x2: 13, t: [0x68e], memory: {0x68e: 83}}
    run: hl.lbu.po [t#1, x2.sw<<12], ->discard25, a7
    expect: {a7: 0xd68e}
  - name: the fields of hl.lbu.po [ra, s6.uw<<25], ->x0, s7
    given: {ra: 0x52e, s6: -11, s7: -91, x0: -91, memory: {0x52e: 1b}}
    run: hl.lbu.po [ra, s6.uw<<25], ->x0, s7
    expect: {s7: 0x1ffffffea00052e, x0: 27}
  - name: the fields of hl.lbu.po [a2, x1.sw<<18], ->s0, a2
    given: {a2: 0x5f2, s0: -91, x1: 13, memory: {0x5f2: b9}}
    run: hl.lbu.po [a2, x1.sw<<18], ->s0, a2
    expect: {a2: 0x3405f2, s0: 0xb9}
  - name: the fields of hl.lbu.po [x3, a5<<5], ->s7, s5
    given: {a5: -3, s5: -91, s7: -91, x3: 0x8db, memory: {0x8db: b7}}
    run: hl.lbu.po [x3, a5<<5], ->s7, s5
    expect: {s5: 0x87b, s7: 0xb7}
  - name: the fields of hl.lbu.po [sp, ra], ->s3, x3
    given: {sp: 0x983, ra: -10, s3: -91, x3: -91, memory: {0x983: 2b}}
    run: hl.lbu.po [sp, ra], ->s3, x3
    expect: {s3: 43, x3: 0x979}
  - name: the fields of hl.lbu.po [u#2, a6.uw<<19], ->sp, ra
    given: {sp: -91, a6: -1, ra: -91, u: [28, 0x4bf], memory: {0x4bf: df}}
    run: hl.lbu.po [u#2, a6.uw<<19], ->sp, ra
    expect: {sp: 0xdf, ra: 0x7fffffff804bf}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa48, a1: -3, a2: -91, a3: -91, memory: {0xa48: bb}}
  cases:
  - name: bit 6 inverted
    run: 0x00314209287e
  - name: bit 7 inverted
    run: 0x0031420928be
  - name: bit 8 inverted
    run: 0x00314209293e
  - name: bit 9 inverted
    run: 0x003142092a3e
  - name: bit 10 inverted
    run: 0x003142092c3e
  - name: bit 16 inverted
    run: 0x00314208283e
  - name: bit 17 inverted
    run: 0x0031420b283e
  - name: bit 19 inverted
    run: 0x00314201283e
  - name: bit 21 inverted
    run: 0x00314229283e
  - name: bit 22 inverted
    run: 0x00314249283e
