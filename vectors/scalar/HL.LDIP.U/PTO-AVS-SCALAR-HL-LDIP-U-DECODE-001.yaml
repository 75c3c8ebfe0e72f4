id: PTO-AVS-SCALAR-HL-LDIP-U-DECODE-001
summary: The fixed bits and the fields of HL.LDIP.U
instruction: HL.LDIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xffffffffffffdb63, s6: -91, memory: {0x5f0: 6de7d433dccaede9 25ae4841e96e991f}}
    run: hl.ldip.u [a0, 0x2a8d], ->discard25, s6
    expect: {s6: 0x1f996ee94148ae25}
  - name: pattern 2
    given: {s4: -91, s5: 0xbf55, s7: -91, memory: {0x768: b165714c08859677 51c27ec0ce134b05}}
    run: hl.ldip.u [s5, -0xb7ed], ->s7, s4
    expect: {s4: 0x54b13cec07ec251, s7: 0x779685084c7165b1}
  - name: pattern 3
    given: {a6: -91, s4: -91, s8: 0x7fe7, memory: {0x728: fbc1db7cbdb18d54 2bead75f8c2dd3e3}}
    run: hl.ldip.u [s8, -0x78bf], ->s4, a6
    expect: {a6: 0xe3d32d8c5fd7ea2b, s4: 0x548db1bd7cdbc1fb}
  - name: pattern 4
    given: {sp: -91, a7: 0xffffffffffff0adc, ra: -91, memory: {0x718: e10750132682b7a4 9b773078992b046c}}
    run: hl.ldip.u [a7, 0xfc3c], ->sp, ra
    expect: {sp: 0xa4b78226135007e1, ra: 0x6c042b997830779b}
  - name: pattern 5
    given: {a2: 0xffffffffffff3918, ra: -91, x0: -91, memory: {0xa80: 1b48d6fe06c09c2d f5b96bb552bb5fd7}}
    run: hl.ldip.u [a2, 0xd168], ->ra, x0
    expect: {ra: 0x2d9cc006fed6481b, x0: 0xd75fbb52b56bb9f5}
  - name: pattern 6
    given: {s5: -91, x0: -91, u: [28, 0xfffffffffffff2e2], memory: {0x678: c1e369ffd4044ff5 79af3e955a8ac580}}
    run: hl.ldip.u [u#2, 0x1396], ->x0, s5
    expect: {s5: 0x80c58a5a953eaf79, x0: 0xf54f04d4ff69e3c1}
  - name: pattern 7
    given: {a2: -91, a5: -91, s3: 0xe30e, memory: {0x7f0: 490ab0eeb6a0ea2b 3f94560c224700e9}}
    run: hl.ldip.u [s3, -0xdb1e], ->a2, a5
    expect: {a2: 0x2beaa0b6eeb00a49, a5: 0xe90047220c56943f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8ee, a1: -91, a2: -91, memory: {0x8f0: c3366a5de0401ae3 1d66a210a67a368b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x002131a8201e
  - name: bit 17
    run: 0x002131ab201e
  - name: bit 18
    run: 0x002131ad201e
  - name: bit 19
    run: 0x002131a1201e
