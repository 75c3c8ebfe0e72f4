id: PTO-AVS-SCALAR-SH-DECODE-001
summary: "SH: encoding"
instruction: SH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sh s4, [t#1, s1<<1]
    given: {s1: -13, s4: 0xd25e11e8fda25c05, t: [0x888], memory: {0x86e: 735a}}
    run: sh s4, [t#1, s1<<1]
    expect: {memory: {0x86e: 055c}}
  - name: the fields of sh a7, [sp, t#2.neg<<1]
    given: {sp: 0x508, a7: 0xe02bfb325c29a319, t: [24, 5], memory: {0x4fe: fd75}}
    run: sh a7, [sp, t#2.neg<<1]
    expect: {memory: {0x4fe: 19a3}}
  - name: the fields of sh x0, [s4, s5.sw<<1]
    given: {s4: 0x520, s5: 15, x0: 0xa71e7880ee7e8831, memory: {0x53e: b92a}}
    run: sh x0, [s4, s5.sw<<1]
    expect: {memory: {0x53e: 3188}}
  - name: the fields of sh t#3, [a2, a4.neg<<1]
    given: {a2: 0x450, a4: -6, t: [24, 25, 0xb03d5902be822b3c], memory: {0x45c: a152}}
    run: sh t#3, [a2, a4.neg<<1]
    expect: {memory: {0x45c: 3c2b}}
  - name: the fields of sh s7, [t#3, t#4<<1]
    given: {s7: 0x7d9c68a044b22df2, t: [24, 25, 0x49a, -15], memory: {0x47c: 31db}}
    run: sh s7, [t#3, t#4<<1]
    expect: {memory: {0x47c: f22d}}
  - name: the fields of sh a3, [x3, a5.uw<<1]
    given: {a3: 0x241cb6e2bd458801, a5: -8, x3: 0xfffffffe0000058a, memory: {0x57a: 7719}}
    run: sh a3, [x3, a5.uw<<1]
    expect: {memory: {0x57a: 0188}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x21386fa20447eab0, a1: 0x650, a2: -14, memory: {0x634: 01b1}}
  cases:
  - name: bit 1 inverted
    run: 0x1041904b
  - name: bit 2 inverted
    run: 0x1041904d
  - name: bit 7 inverted
    run: 0x104190c9
  - name: bit 8 inverted
    run: 0x10419149
  - name: bit 9 inverted
    run: 0x10419249
  - name: bit 10 inverted
    run: 0x10419449
  - name: bit 11 inverted
    run: 0x10419849
