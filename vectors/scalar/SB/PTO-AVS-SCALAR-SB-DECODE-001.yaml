id: PTO-AVS-SCALAR-SB-DECODE-001
summary: "SB: encoding"
instruction: SB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sb x0, [t#2, s2]
    given: {s2: 11, x0: 0x5710d9ceb148458e, t: [24, 0x8c8], memory: {0x8d3: cb}}
    run: sb x0, [t#2, s2]
    expect: {memory: {0x8d3: 8e}}
  - name: the fields of sb s0, [sp, u#2.neg]
    given: {sp: 0xa13, s0: 0x119328352111c5a1, u: [28, 3], memory: {0xa10: df}}
    run: sb s0, [sp, u#2.neg]
    expect: {memory: {0xa10: a1}}
  - name: the fields of sb u#3, [a2, x2]
    given: {a2: 0x704, x2: -7, u: [28, 29, 0x1ab1c8d4e6b0c6f9], memory: {0x6fd: 0f}}
    run: sb u#3, [a2, x2]
    expect: {memory: {0x6fd: f9}}
  - name: the fields of sb s5, [u#3, s6.neg]
    given: {s5: 0x1b5ca5bcc4e1d52, s6: -8, u: [28, 29, 0x604], memory: {0x60c: 3d}}
    run: sb s5, [u#3, s6.neg]
    expect: {memory: {0x60c: 52}}
  - name: the fields of sb a1, [s4, a0.uw]
    given: {a0: -1, a1: 0x8a9cdc644e1cf4dc, s4: 0xffffffff00000ab3, memory: {0xab2: 51}}
    run: sb a1, [s4, a0.uw]
    expect: {memory: {0xab2: dc}}
  - name: the fields of sb s2, [s7, ra.sw]
    given: {ra: -9, s2: 0xec12b1a4de9d7202, s7: 0x98a, memory: {0x981: 89}}
    run: sb s2, [s7, ra.sw]
    expect: {memory: {0x981: 02}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x54ef3810832b5d22, a1: 0x7fb, a2: 5, memory: {0x800: 83}}
  cases:
  - name: bit 1 inverted
    run: 0x1041804b
  - name: bit 2 inverted
    run: 0x1041804d
  - name: bit 7 inverted
    run: 0x104180c9
  - name: bit 8 inverted
    run: 0x10418149
  - name: bit 9 inverted
    run: 0x10418249
  - name: bit 10 inverted
    run: 0x10418449
  - name: bit 11 inverted
    run: 0x10418849
  - name: bit 14 inverted
    run: 0x1041c049
