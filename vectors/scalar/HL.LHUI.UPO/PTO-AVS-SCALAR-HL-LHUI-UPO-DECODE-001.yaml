id: PTO-AVS-SCALAR-HL-LHUI-UPO-DECODE-001
summary: "HL.LHUI.UPO: encoding"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui.upo [s1, 0x825e], ->s0, s5
    given: {s0: -91, s1: 0x5ca, s5: -91, memory: {0x5ca: 6d61}}
    run: hl.lhui.upo [s1, 0x825e], ->s0, s5
    expect: {s0: 0x616d, s5: 0x8828}
  - name: the fields of hl.lhui.upo [s6, -0x746f], ->a6, ra
    given: {a6: -91, ra: -91, s6: 0xae0, memory: {0xae0: ad77}}
    run: hl.lhui.upo [s6, -0x746f], ->a6, ra
    expect: {a6: 0x77ad, ra: 0xffffffffffff9671}
  - name: the fields of hl.lhui.upo [t#4, 0x6463], ->ra, a7
    given: {a7: -91, ra: -91, t: [24, 25, 26, 0x450], memory: {0x450: 750e}}
    run: hl.lhui.upo [t#4, 0x6463], ->ra, a7
    expect: {a7: 0x68b3, ra: 0xe75}
  - name: the fields of hl.lhui.upo [x0, 0x730c], ->s7, a5
    given: {a5: -91, s7: -91, x0: 0x59e, memory: {0x59e: 3bc5}}
    run: hl.lhui.upo [x0, 0x730c], ->s7, a5
    expect: {a5: 0x78aa, s7: 0xc53b}
  - name: the fields of hl.lhui.upo [s0, 0xc8a8], ->x0, x0
    given: {s0: 0x990, x0: -91, memory: {0x990: 914b}}
    run: hl.lhui.upo [s0, 0xc8a8], ->x0, x0
    expect: {x0: 0xd238}
  - name: the fields of hl.lhui.upo [a2, -0xcb0f], ->a3, x2
    given: {a2: 0x7ec, a3: -91, x2: -91, memory: {0x7ec: 53ef}}
    run: hl.lhui.upo [a2, -0xcb0f], ->a3, x2
    expect: {a3: 0xef53, x2: 0xffffffffffff3cdd}
  - name: the fields of hl.lhui.upo [a0, -0xe2fa], ->x1, a7
    given: {a0: 0x8be, a7: -91, x1: -91, memory: {0x8be: ddac}}
    run: hl.lhui.upo [a0, -0xe2fa], ->x1, a7
    expect: {a7: 0xffffffffffff25c4, x1: 0xacdd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8f2, a1: -91, a2: -91, memory: {0x8f2: 4fee}}
  cases:
  - name: bit 16 inverted
    run: 0xff5151a827fe
  - name: bit 17 inverted
    run: 0xff5151ab27fe
  - name: bit 18 inverted
    run: 0xff5151ad27fe
  - name: bit 19 inverted
    run: 0xff5151a127fe
  - name: bit 21 inverted
    run: 0xff51518927fe
  - name: bit 22 inverted
    run: 0xff5151e927fe
  - name: bit 28 inverted
    run: 0xff5141a927fe
  - name: bit 29 inverted
    run: 0xff5171a927fe
