id: PTO-AVS-SCALAR-HL-LHUP-DECODE-001
summary: "HL.LHUP: encoding"
instruction: HL.LHUP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhup [s6, s0.uw<<9], ->a3, s8
    given: {a3: -91, s0: -2, s6: 0xfffffe0000000a1e, s8: -91, memory: {0x61e: 8f547dd9}}
    run: hl.lhup [s6, s0.uw<<9], ->a3, s8
    expect: {a3: 0x548f, s8: 0xd97d}
  - name: the fields of hl.lhup [a6, s7.neg<<14], ->discard25, s5
    given: {a6: 0x20624, s5: -91, s7: 8, memory: {0x624: a712c74c}}
    run: hl.lhup [a6, s7.neg<<14], ->discard25, s5
    expect: {s5: 0x4cc7}
  - name: the fields of hl.lhup [a1, t#2.neg<<18], ->ra, a6
    given: {a1: 0xffffffffffd80828, a6: -91, ra: -91, t: [24, -10], memory: {0x828: e1b521a1}}
    run: hl.lhup [a1, t#2.neg<<18], ->ra, a6
    expect: {a6: 0xa121, ra: 0xb5e1}
  - name: the fields of hl.lhup [x0, s1.sw], ->x1, ra
    given: {ra: -91, s1: 15, x0: 0x6ad, x1: -91, memory: {0x6bc: 13ee792b}}
    run: hl.lhup [x0, s1.sw], ->x1, ra
    expect: {ra: 0x2b79, x1: 0xee13}
  - name: the fields of hl.lhup [a4, s5<<28], ->x0, a3
    given: {a3: -91, a4: 0x700007bc, s5: -7, x0: -91, memory: {0x7bc: dd94cd80}}
    run: hl.lhup [a4, s5<<28], ->x0, a3
    expect: {a3: 0x80cd, x0: 0x94dd}
  - name: the fields of hl.lhup [s1, a3<<21], ->ra, x3
    given: {a3: -5, ra: -91, s1: 0xa006a0, x3: -91, memory: {0x6a0: ab7a25bc}}
    run: hl.lhup [s1, a3<<21], ->ra, x3
    expect: {ra: 0x7aab, x3: 0xbc25}
  - name: the fields of hl.lhup [t#4, a4<<3], ->a0, s1
    given: {a0: -91, a4: -6, s1: -91, t: [24, 25, 26, 0x7be], memory: {0x78e: e7830faf}}
    run: hl.lhup [t#4, a4<<3], ->a0, s1
    expect: {a0: 0x83e7, s1: 0xaf0f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x649, a1: 5, a2: -91, a3: -91, memory: {0x64e: 93bb1796}}
  cases:
  - name: bit 4 inverted
    run: 0x00315209280e
  - name: bit 6 inverted
    run: 0x00315209285e
  - name: bit 7 inverted
    run: 0x00315209289e
  - name: bit 8 inverted
    run: 0x00315209291e
  - name: bit 9 inverted
    run: 0x003152092a1e
  - name: bit 10 inverted
    run: 0x003152092c1e
  - name: bit 16 inverted
    run: 0x00315208281e
  - name: bit 17 inverted
    run: 0x0031520b281e
  - name: bit 19 inverted
    run: 0x00315201281e
  - name: bit 22 inverted
    run: 0x00315249281e
