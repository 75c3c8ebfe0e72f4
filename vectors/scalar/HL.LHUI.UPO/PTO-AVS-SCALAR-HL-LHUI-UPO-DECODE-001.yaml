id: PTO-AVS-SCALAR-HL-LHUI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.LHUI.UPO
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, s2: -91, x1: 0x6b6, memory: {0x6b6: 3919}}
    run: hl.lhui.upo [x1, 0x9a0d], ->s2, a6
    expect: {a6: 0xa0c3, s2: 0x1939}
  - name: pattern 2
    given: {x0: -91, x3: -91, t: [24, 25, 0xa72], memory: {0xa72: 8112}}
    run: hl.lhui.upo [t#3, 0x168], ->x3, x0
    expect: {x0: 0xbda, x3: 0x1281}
  - name: pattern 3
    given: {ra: 0xa3e, s4: -91, memory: {0xa3e: 6f41}}
    run: hl.lhui.upo [ra, -0xf729], ->zero, s4
    expect: {s4: 0xffffffffffff1315}
  - name: pattern 4
    given: {a4: 0x6ec, ra: -91, memory: {0x6ec: 07a1}}
    run: hl.lhui.upo [a4, -0xd876], ->ra, discard24
    expect: {ra: 0xa107}
  - name: pattern 5
    given: {sp: 0x900, a1: -91, memory: {0x900: abed}}
    run: hl.lhui.upo [sp, 0x7046], ->u, a1
    expect: {a1: 0x7946, u: [0xedab]}
  - name: pattern 6
    given: {sp: -91, a3: 0x708, a4: -91, memory: {0x708: 1321}}
    run: hl.lhui.upo [a3, 0xe5b1], ->sp, a4
    expect: {sp: 0x2113, a4: 0xecb9}
  - name: pattern 7
    given: {s5: -91, s6: -91, t: [0x9ae], memory: {0x9ae: e9dd}}
    run: hl.lhui.upo [t#1, -0x21d0], ->s5, s6
    expect: {s5: 0xdde9, s6: 0xffffffffffffe7de}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa2c, a1: -91, a2: -91, memory: {0xa2c: 6f28}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffa151a827fe
  - name: bit 17
    run: 0xffa151ab27fe
  - name: bit 18
    run: 0xffa151ad27fe
  - name: bit 19
    run: 0xffa151a127fe
  - name: bit 21
    run: 0xffa1518927fe
  - name: bit 22
    run: 0xffa151e927fe
  - name: bit 28
    run: 0xffa141a927fe
  - name: bit 29
    run: 0xffa171a927fe
