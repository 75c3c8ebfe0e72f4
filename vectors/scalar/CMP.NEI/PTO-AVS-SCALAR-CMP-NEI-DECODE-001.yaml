id: PTO-AVS-SCALAR-CMP-NEI-DECODE-001
summary: "CMP.NEI: encoding"
instruction: CMP.NEI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.nei s5, -0x73b, ->s4
    given: {s4: -91, s5: 0xfffffffffffff8c5}
    run: cmp.nei s5, -0x73b, ->s4
    expect: {s4: 0}
  - name: the fields of cmp.nei u#1, 0x3e1, ->s5
    given: {s5: -91, u: [0x3e1]}
    run: cmp.nei u#1, 0x3e1, ->s5
    expect: {s5: 0}
  - name: the fields of cmp.nei s7, -240, ->x0
    given: {s7: -240, x0: -91}
    run: cmp.nei s7, -240, ->x0
    expect: {x0: 0}
  - name: the fields of cmp.nei a6, 0x43f, ->u
    given: {a6: 0x43f}
    run: cmp.nei a6, 0x43f, ->u
    expect: {u: [0]}
  - name: the fields of cmp.nei s2, 0x58a, ->a0
    given: {a0: -91, s2: 0x58a}
    run: cmp.nei s2, 0x58a, ->a0
    expect: {a0: 0}
  - name: the fields of cmp.nei a1, 0x24c, ->sp
    given: {sp: -91, a1: 0x24c}
    run: cmp.nei a1, 0x24c, ->sp
    expect: {sp: 0}
  - name: the fields of cmp.nei a5, -0x7ce, ->a7
    given: {a5: 0xfffffffffffff832, a7: -91}
    run: cmp.nei a5, -0x7ce, ->a7
    expect: {a7: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffffa7d, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xa7e111d7
  - name: bit 2 inverted
    run: 0xa7e111d1
  - name: bit 3 inverted
    run: 0xa7e111dd
  - name: bit 4 inverted
    run: 0xa7e111c5
