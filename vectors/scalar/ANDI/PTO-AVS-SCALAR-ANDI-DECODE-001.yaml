id: PTO-AVS-SCALAR-ANDI-DECODE-001
summary: "ANDI: encoding"
instruction: ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of andi a3, 0x593, ->s2
    given: {a3: 0xc2041d6782c45ec5, s2: -91}
    run: andi a3, 0x593, ->s2
    expect: {s2: 0x481}
  - name: the fields of andi ra, -0x460, ->x3
    given: {ra: 0x71de2530d0ff2666, x3: -91}
    run: andi ra, -0x460, ->x3
    expect: {x3: 0x71de2530d0ff2220}
  - name: the fields of andi x2, 0x24e, ->s1
    given: {s1: -91, x2: 0x82442367e59872e6}
    run: andi x2, 0x24e, ->s1
    expect: {s1: 0x246}
  - name: the fields of andi u#2, 0x464, ->a1
    given: {a1: -91, u: [28, 0xedfa715f21e98c72]}
    run: andi u#2, 0x464, ->a1
    expect: {a1: 0x460}
  - name: the fields of andi a0, 0x487, ->s7
    given: {a0: 0x49a1bff31944e571, s7: -91}
    run: andi a0, 0x487, ->s7
    expect: {s7: 0x401}
  - name: the fields of andi s5, -0x5c8, ->a6
    given: {a6: -91, s5: 0x9982b70e6005f4f7}
    run: andi s5, -0x5c8, ->a6
    expect: {a6: 0x9982b70e6005f030}
  - name: the fields of andi a7, -0x6a7, ->s5
    given: {a7: 0xc01f6b4e4c1de6f9, s5: -91}
    run: andi a7, -0x6a7, ->s5
    expect: {s5: 0xc01f6b4e4c1de059}
  - name: the fields of andi x0, 0x2d4, ->a7
    given: {a7: -91, x0: 0x89a82521f75eb3d9}
    run: andi x0, 0x2d4, ->a7
    expect: {a7: 0x2d0}
  - name: the fields of andi s2, -0x257, ->a2
    given: {a2: -91, s2: 0xa762a9b6a110a5c9}
    run: andi s2, -0x257, ->a2
    expect: {a2: 0xa762a9b6a110a589}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd595140ff0fa04e3, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x1751219d
  - name: bit 14 inverted
    run: 0x17516195
