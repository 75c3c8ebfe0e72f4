id: PTO-AVS-SCALAR-HL-LWU-PR-DECODE-001
summary: "HL.LWU.PR: encoding"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwu.pr [a3, a1.sw<<22], ->s5, a6
    given: {a1: -8, a3: 0x200098c, a6: -91, s5: -91, memory: {0x98c: 6992e2d6}}
    run: hl.lwu.pr [a3, a1.sw<<22], ->s5, a6
    expect: {a6: 0x98c, s5: 0xd6e29269}
  - name: the fields of hl.lwu.pr [u#1, t#1<<29], ->a4, a0
    given: {a0: -91, a4: -91, t: [-15], u: [0x1e00005ec], memory: {0x5ec: 03211208}}
    run: hl.lwu.pr [u#1, t#1<<29], ->a4, a0
    expect: {a0: 0x5ec, a4: 0x8122103}
  - name: the fields of hl.lwu.pr [a1, s7.uw<<13], ->a7, s2
    given: {a1: 0xffffe000000064a0, a7: -91, s2: -91, s7: -3, memory: {0x4a0: 1dce3016}}
    run: hl.lwu.pr [a1, s7.uw<<13], ->a7, s2
    expect: {a7: 0x1630ce1d, s2: 0x4a0}
  - name: the fields of hl.lwu.pr [a7, s1.uw<<3], ->x0, a3
    given: {a3: -91, a7: 0xfffffff800000900, s1: -4, x0: -91, memory: {0x8e0: 855c51a2}}
    run: hl.lwu.pr [a7, s1.uw<<3], ->x0, a3
    expect: {a3: 0x8e0, x0: 0xa2515c85}
  - name: the fields of hl.lwu.pr [u#3, s5.sw<<2], ->a1, s6
    given: {a1: -91, s5: 7, s6: -91, u: [28, 29, 0x7bc], memory: {0x7d8: c9df8303}}
    run: hl.lwu.pr [u#3, s5.sw<<2], ->a1, s6
    expect: {a1: 0x383dfc9, s6: 0x7d8}
  - name: the fields of hl.lwu.pr [s5, s2.sw<<8], ->a7, u
    given: {a7: -91, s2: 7, s5: 0x1e8, memory: {0x8e8: e1ac5ebd}}
    run: hl.lwu.pr [s5, s2.sw<<8], ->a7, u
    expect: {a7: 0xbd5eace1, u: [0x8e8]}
  - name: the fields of hl.lwu.pr [a0, a5.uw<<16], ->u, s7
    given: {a0: 0xffff00000006079c, a5: -6, s7: -91, memory: {0x79c: 6bcbdf0b}}
    run: hl.lwu.pr [a0, a5.uw<<16], ->u, s7
    expect: {s7: 0x79c, u: [0xbdfcb6b]}
  - name: the fields of hl.lwu.pr [u#2, a6.neg<<21], ->a2, discard29
    given: {a2: -91, a6: 9, u: [28, 0x1200808], memory: {0x808: e594e1ef}}
    run: hl.lwu.pr [u#2, a6.neg<<21], ->a2, discard29
    expect: {a2: 0xefe194e5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x733, a1: 13, a2: -91, a3: -91, memory: {0x740: 25620a6e}}
  cases:
  - name: bit 5 inverted
    run: 0x00316209280e
  - name: bit 6 inverted
    run: 0x00316209286e
  - name: bit 7 inverted
    run: 0x0031620928ae
  - name: bit 8 inverted
    run: 0x00316209292e
  - name: bit 9 inverted
    run: 0x003162092a2e
  - name: bit 10 inverted
    run: 0x003162092c2e
  - name: bit 16 inverted
    run: 0x00316208282e
  - name: bit 17 inverted
    run: 0x0031620b282e
  - name: bit 19 inverted
    run: 0x00316201282e
  - name: bit 22 inverted
    run: 0x00316249282e
  - name: bit 28 inverted
    run: 0x00317209282e
