id: PTO-AVS-SCALAR-HL-LWIP-U-DECODE-001
summary: The fixed bits and the fields of HL.LWIP.U
instruction: HL.LWIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xffffffffffff9174, s0: -91, s5: -91, memory: {0x5bc: 35b1058cf74e759f}}
    run: hl.lwip.u [a1, 0x7448], ->s5, s0
    expect: {s0: 0xffffffff9f754ef7, s5: 0xffffffff8c05b135}
  - name: pattern 2
    given: {a4: -91, a5: -91, s6: 0x899e, memory: {0xa44: c5aa69708dc9df71}}
    run: hl.lwip.u [s6, -0x7f5a], ->a4, a5
    expect: {a4: 0x7069aac5, a5: 0x71dfc98d}
  - name: pattern 3
    given: {a7: 0xffffffffffffd122, s1: -91, s5: -91, memory: {0x460: f12df1b11bd3db53}}
    run: hl.lwip.u [a7, 0x333e], ->s1, s5
    expect: {s1: 0xffffffffb1f12df1, s5: 0x53dbd31b}
  - name: pattern 4
    given: {ra: -91, u: [0xffffffffffffae67], memory: {0x8e8: 5591ceea8f188721}}
    run: hl.lwip.u [u#1, 0x5a81], ->u, ra
    expect: {ra: 0x2187188f, u: [0xffffffffeace9155, 0xffffffffffffae67]}
  - name: pattern 5
    given: {a1: -91, s3: 0x2477, s5: -91, memory: {0x5bc: e584f9010b6592e3}}
    run: hl.lwip.u [s3, -0x1ebb], ->a1, s5
    expect: {a1: 0x1f984e5, s5: 0xffffffffe392650b}
  - name: pattern 6
    given: {a7: -91, s1: -91, x0: 0xf9ae, memory: {0x700: 5f053c5fc34d0a5c}}
    run: hl.lwip.u [x0, -0xf2ae], ->a7, s1
    expect: {a7: 0x5f3c055f, s1: 0x5c0a4dc3}
  - name: pattern 7
    given: {a0: 0xffffffffffff7797, s6: -91, x1: -91, memory: {0x650: a31f5dd6116dac84}}
    run: hl.lwip.u [a0, 0x8eb9], ->s6, x1
    expect: {s6: 0xffffffffd65d1fa3, x1: 0xffffffff84ac6d11}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6cc, a1: -91, a2: -91, memory: {0x6d0: 8f72fb5ce9698f99}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x004121a8201e
  - name: bit 17
    run: 0x004121ab201e
  - name: bit 18
    run: 0x004121ad201e
  - name: bit 19
    run: 0x004121a1201e
  - name: bit 29
    run: 0x004101a9201e
