id: PTO-AVS-SCALAR-HL-LHU-PR-DECODE-001
summary: "HL.LHU.PR: encoding"
instruction: HL.LHU.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhu.pr [s6, a2.uw<<19], ->a1, s5
    given: {a1: -91, a2: -7, s5: -91, s6: 0xfff80000003809cc, memory: {0x9cc: 3fda}}
    run: hl.lhu.pr [s6, a2.uw<<19], ->a1, s5
    expect: {a1: 0xda3f, s5: 0x9cc}
  - name: the fields of hl.lhu.pr [u#1, t#4.uw<<20], ->s5, a0
    given: {a0: -91, s5: -91, t: [24, 25, 26, -8], u: [0xfff000000080064e], memory: {0x64e: b913}}
    run: hl.lhu.pr [u#1, t#4.uw<<20], ->s5, a0
    expect: {a0: 0x64e, s5: 0x13b9}
  - name: the fields of hl.lhu.pr [t#4, t#1.sw], ->a2, x1
    given: {a2: -91, x1: -91, t: [-13, 25, 26, 0x66f], memory: {0x662: 2d89}}
    run: hl.lhu.pr [t#4, t#1.sw], ->a2, x1
    expect: {a2: 0x892d, x1: 0x662}
  - name: the fields of hl.lhu.pr [s4, a3.sw<<5], ->a7, s1
    given: {a3: -7, a7: -91, s1: -91, s4: 0xb6c, memory: {0xa8c: b5dd}}
    run: hl.lhu.pr [s4, a3.sw<<5], ->a7, s1
    expect: {a7: 0xddb5, s1: 0xa8c}
  - name: the fields of hl.lhu.pr [a0, x3<<26], ->s1, s0
    given: {a0: 0x100009e6, s0: -91, s1: -91, x3: -4, memory: {0x9e6: d349}}
    run: hl.lhu.pr [a0, x3<<26], ->s1, s0
    expect: {s0: 0x9e6, s1: 0x49d3}
  - name: the fields of hl.lhu.pr [a2, a0.uw<<8], ->s8, s2
    given: {a0: -2, a2: 0xffffff0000000a66, s2: -91, s8: -91, memory: {0x866: 93b7}}
    run: hl.lhu.pr [a2, a0.uw<<8], ->s8, s2
    expect: {s2: 0x866, s8: 0xb793}
  - name: the fields of hl.lhu.pr [x0, u#1.neg<<29], ->x1, s6
    given: {s6: -91, x0: 0xe0000624, x1: -91, u: [7], memory: {0x624: 3b5a}}
    run: hl.lhu.pr [x0, u#1.neg<<29], ->x1, s6
    expect: {s6: 0x624, x1: 0x5a3b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9b8, a1: 12, a2: -91, a3: -91, memory: {0x9c4: 7f35}}
  cases:
  - name: bit 5 inverted
    run: 0x00315209280e
  - name: bit 6 inverted
    run: 0x00315209286e
  - name: bit 7 inverted
    run: 0x0031520928ae
  - name: bit 8 inverted
    run: 0x00315209292e
  - name: bit 9 inverted
    run: 0x003152092a2e
  - name: bit 10 inverted
    run: 0x003152092c2e
  - name: bit 16 inverted
    run: 0x00315208282e
  - name: bit 17 inverted
    run: 0x0031520b282e
  - name: bit 19 inverted
    run: 0x00315201282e
  - name: bit 22 inverted
    run: 0x00315249282e
  - name: bit 29 inverted
    run: 0x00317209282e
