id: PTO-AVS-SCALAR-HL-LWUI-UPR-DECODE-001
summary: "HL.LWUI.UPR: encoding"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui.upr [s7, 0x4b1d], ->a1, s6
    given: {a1: -91, s6: -91, s7: 0xffffffffffffbb4b, memory: {0x668: cf90f05c}}
    run: hl.lwui.upr [s7, 0x4b1d], ->a1, s6
    expect: {a1: 0x5cf090cf, s6: 0x668}
  - name: the fields of hl.lwui.upr [s2, -0x9df3], ->a6, s3
    given: {a6: -91, s2: 0xa773, s3: -91, memory: {0x980: 392a18f1}}
    run: hl.lwui.upr [s2, -0x9df3], ->a6, s3
    expect: {a6: 0xf1182a39, s3: 0x980}
  - name: the fields of hl.lwui.upr [a2, -0xeeb6], ->x2, s0
    given: {a2: 0xf382, s0: -91, x2: -91, memory: {0x4cc: 9b25b61e}}
    run: hl.lwui.upr [a2, -0xeeb6], ->x2, s0
    expect: {s0: 0x4cc, x2: 0x1eb6259b}
  - name: the fields of hl.lwui.upr [a7, -0x1b8e], ->s6, s5
    given: {a7: 0x233a, s5: -91, s6: -91, memory: {0x7ac: eded01eb}}
    run: hl.lwui.upr [a7, -0x1b8e], ->s6, s5
    expect: {s5: 0x7ac, s6: 0xeb01eded}
  - name: the fields of hl.lwui.upr [s7, 0xb586], ->s1, discard28
    given: {s1: -91, s7: 0xffffffffffff50fe, memory: {0x684: cf522108}}
    run: hl.lwui.upr [s7, 0xb586], ->s1, discard28
    expect: {s1: 0x82152cf}
  - name: the fields of hl.lwui.upr [a1, 0x1cf1], ->ra, a0
    given: {a0: -91, a1: 0xffffffffffffe8f3, ra: -91, memory: {0x5e4: 85e5865e}}
    run: hl.lwui.upr [a1, 0x1cf1], ->ra, a0
    expect: {a0: 0x5e4, ra: 0x5e86e585}
  - name: the fields of hl.lwui.upr [u#1, 0x8aa0], ->x1, a3
    given: {a3: -91, x1: -91, u: [0xffffffffffff7f5c], memory: {0x9fc: a1914e2c}}
    run: hl.lwui.upr [u#1, 0x8aa0], ->x1, a3
    expect: {a3: 0x9fc, x1: 0x2c4e91a1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x994, a1: -91, a2: -91, memory: {0x988: b9be0804}}
  cases:
  - name: bit 16 inverted
    run: 0xff4161a827ee
  - name: bit 17 inverted
    run: 0xff4161ab27ee
  - name: bit 18 inverted
    run: 0xff4161ad27ee
  - name: bit 19 inverted
    run: 0xff4161a127ee
  - name: bit 21 inverted
    run: 0xff41618927ee
  - name: bit 22 inverted
    run: 0xff4161e927ee
  - name: bit 28 inverted
    run: 0xff4171a927ee
  - name: bit 29 inverted
    run: 0xff4141a927ee
