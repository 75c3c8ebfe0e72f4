id: PTO-AVS-SCALAR-HL-LWI-PO-DECODE-001
summary: "HL.LWI.PO: encoding"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi.po [s4, 0x8120], ->s1, x3
    given: {s1: -91, s4: 0xaf4, x3: -91, memory: {0xaf4: 5d07cff6}}
    run: hl.lwi.po [s4, 0x8120], ->s1, x3
    expect: {s1: 0xfffffffff6cf075d, x3: 0x20f74}
  - name: the fields of hl.lwi.po [x3, 0x2876], ->sp, s1
    given: {sp: -91, s1: -91, x3: 0x504, memory: {0x504: a950c1cd}}
    run: hl.lwi.po [x3, 0x2876], ->sp, s1
    expect: {sp: 0xffffffffcdc150a9, s1: 0xa6dc}
  - name: the fields of hl.lwi.po [sp, -0xf2b], ->x0, s6
    given: {sp: 0x960, s6: -91, x0: -91, memory: {0x960: 11e38e36}}
    run: hl.lwi.po [sp, -0xf2b], ->x0, s6
    expect: {s6: 0xffffffffffffccb4, x0: 0x368ee311}
  - name: the fields of hl.lwi.po [a2, 0x1e86], ->u, ra
    given: {a2: 0xa14, ra: -91, memory: {0xa14: d359cf3e}}
    run: hl.lwi.po [a2, 0x1e86], ->u, ra
    expect: {ra: 0x842c, u: [0x3ecf59d3]}
  - name: the fields of hl.lwi.po [t#1, 0x7b29], ->a1, s5
    given: {a1: -91, s5: -91, t: [0x5d0], memory: {0x5d0: d3187a05}}
    run: hl.lwi.po [t#1, 0x7b29], ->a1, s5
    expect: {a1: 0x57a18d3, s5: 0x1f274}
  - name: the fields of hl.lwi.po [ra, -0xf9b7], ->s6, s0
    given: {ra: 0x970, s0: -91, s6: -91, memory: {0x970: d9781b39}}
    run: hl.lwi.po [ra, -0xf9b7], ->s6, s0
    expect: {s0: 0xfffffffffffc2294, s6: 0x391b78d9}
  - name: the fields of hl.lwi.po [s5, -0x3a66], ->ra, a2
    given: {a2: -91, ra: -91, s5: 0x660, memory: {0x660: 3b1c4514}}
    run: hl.lwi.po [s5, -0x3a66], ->ra, a2
    expect: {a2: 0xffffffffffff1cc8, ra: 0x14451c3b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7c0, a1: -91, a2: -91, memory: {0x7c0: c900f0e1}}
  cases:
  - name: bit 16 inverted
    run: 0x00912198203e
  - name: bit 17 inverted
    run: 0x0091219b203e
  - name: bit 19 inverted
    run: 0x00912191203e
