id: PTO-AVS-SCALAR-LDI-U-DECODE-001
summary: "LDI.U: encoding"
instruction: LDI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ldi.u [sp, 0x269], ->a4
    given: {sp: 0x3d7, a4: -91, memory: {0x640: 7bc29d2e27d0fc4c}}
    run: ldi.u [sp, 0x269], ->a4
    expect: {a4: 0x4cfcd0272e9dc27b}
  - name: the fields of ldi.u [s2, -0x56e], ->sp
    given: {sp: -91, s2: 0xe1e, memory: {0x8b0: aff88df378bec9ca}}
    run: ldi.u [s2, -0x56e], ->sp
    expect: {sp: 0xcac9be78f38df8af}
  - name: the fields of ldi.u [t#1, 0x1c9], ->a6
    given: {a6: -91, t: [0x60f], memory: {0x7d8: 5b744e576826a15b}}
    run: ldi.u [t#1, 0x1c9], ->a6
    expect: {a6: 0x5ba12668574e745b}
  - name: the fields of ldi.u [a6, 0x426], ->t
    given: {a6: 0x39a, memory: {0x7c0: e35c19c32fd682ed}}
    run: ldi.u [a6, 0x426], ->t
    expect: {t: [0xed82d62fc3195ce3]}
  - name: the fields of ldi.u [x2, 0x697], ->s1
    given: {s1: -91, x2: 0xc9, memory: {0x760: 1da3a42a60b38499}}
    run: ldi.u [x2, 0x697], ->s1
    expect: {s1: 0x9984b3602aa4a31d}
  - name: the fields of ldi.u [x3, -0x6f4], ->s7
    given: {s7: -91, x3: 0x100c, memory: {0x918: c9f56638736ca92b}}
    run: ldi.u [x3, -0x6f4], ->s7
    expect: {s7: 0x2ba96c733866f5c9}
  - name: the fields of ldi.u [a0, -0x290], ->s6
    given: {a0: 0xac8, s6: -91, memory: {0x838: cd55a86a2dc6ce2c}}
    run: ldi.u [a0, -0x290], ->s6
    expect: {s6: 0x2ccec62d6aa855cd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa3b, a1: -91, memory: {0xa38: 4b09e0deeb7f6cd0}}
  cases:
  - name: bit 1 inverted
    run: 0xffd131ab
  - name: bit 2 inverted
    run: 0xffd131ad
