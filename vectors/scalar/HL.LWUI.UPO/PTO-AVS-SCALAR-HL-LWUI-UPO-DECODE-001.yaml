id: PTO-AVS-SCALAR-HL-LWUI-UPO-DECODE-001
summary: "HL.LWUI.UPO: encoding"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui.upo [s7, 0x4e70], ->s8, a2
    given: {a2: -91, s7: 0x8cc, s8: -91, memory: {0x8cc: 6b508b25}}
    run: hl.lwui.upo [s7, 0x4e70], ->s8, a2
    expect: {a2: 0x573c, s8: 0x258b506b}
  - name: the fields of hl.lwui.upo [s0, -0xde2f], ->a0, s7
    given: {a0: -91, s0: 0x8b8, s7: -91, memory: {0x8b8: f9c86fe5}}
    run: hl.lwui.upo [s0, -0xde2f], ->a0, s7
    expect: {a0: 0xe56fc8f9, s7: 0xffffffffffff2a89}
  - name: the fields of hl.lwui.upo [u#2, 0x448c], ->s1, a3
    given: {a3: -91, s1: -91, u: [28, 0x748], memory: {0x748: f9477aaa}}
    run: hl.lwui.upo [u#2, 0x448c], ->s1, a3
    expect: {a3: 0x4bd4, s1: 0xaa7a47f9}
  - name: the fields of hl.lwui.upo [a4, -0x6272], ->s6, s5
    given: {a4: 0x9ac, s5: -91, s6: -91, memory: {0x9ac: 03beb45e}}
    run: hl.lwui.upo [a4, -0x6272], ->s6, s5
    expect: {s5: 0xffffffffffffa73a, s6: 0x5eb4be03}
  - name: the fields of hl.lwui.upo [sp, 0xf245], ->discard24, discard25
    given: {sp: 0x454, memory: {0x454: 1b05bd52}}
    run: hl.lwui.upo [sp, 0xf245], ->discard24, discard25
    expect: {}
  - name: the fields of hl.lwui.upo [x0, 0xab32], ->s1, ra
    given: {ra: -91, s1: -91, x0: 0x7c4, memory: {0x7c4: cfa1baa9}}
    run: hl.lwui.upo [x0, 0xab32], ->s1, ra
    expect: {ra: 0xb2f6, s1: 0xa9baa1cf}
  - name: the fields of hl.lwui.upo [a6, -0xefd5], ->a5, s4
    given: {a5: -91, a6: 0x508, s4: -91, memory: {0x508: 4d62e894}}
    run: hl.lwui.upo [a6, -0xefd5], ->a5, s4
    expect: {a5: 0x94e8624d, s4: 0xffffffffffff1533}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4d4, a1: -91, a2: -91, memory: {0x4d4: 79f5085a}}
  cases:
  - name: bit 16 inverted
    run: 0xfff161a827fe
  - name: bit 17 inverted
    run: 0xfff161ab27fe
  - name: bit 18 inverted
    run: 0xfff161ad27fe
  - name: bit 19 inverted
    run: 0xfff161a127fe
  - name: bit 21 inverted
    run: 0xfff1618927fe
  - name: bit 22 inverted
    run: 0xfff161e927fe
  - name: bit 28 inverted
    run: 0xfff171a927fe
  - name: bit 29 inverted
    run: 0xfff141a927fe
