id: PTO-AVS-SCALAR-HL-LDI-UPO-DECODE-001
summary: "HL.LDI.UPO: encoding"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi.upo [x2, -0xe1cf], ->a0, a2
    given: {a0: -91, a2: -91, x2: 0x878, memory: {0x878: d3b41c7666f8b543}}
    run: hl.ldi.upo [x2, -0xe1cf], ->a0, a2
    expect: {a0: 0x43b5f866761cb4d3, a2: 0xffffffffffff26a9}
  - name: the fields of hl.ldi.upo [s0, 0x66e], ->a3, a1
    given: {a1: -91, a3: -91, s0: 0x570, memory: {0x570: 050c69b519d5a28c}}
    run: hl.ldi.upo [s0, 0x66e], ->a3, a1
    expect: {a1: 0xbde, a3: 0x8ca2d519b5690c05}
  - name: the fields of hl.ldi.upo [s2, -0xf2e], ->a6, s5
    given: {a6: -91, s2: 0x870, s5: -91, memory: {0x870: ad2fcca171f9dee6}}
    run: hl.ldi.upo [s2, -0xf2e], ->a6, s5
    expect: {a6: 0xe6def971a1cc2fad, s5: 0xfffffffffffff942}
  - name: the fields of hl.ldi.upo [s6, 0x7408], ->u, a7
    given: {a7: -91, s6: 0x770, memory: {0x770: f3785d52262aa98b}}
    run: hl.ldi.upo [s6, 0x7408], ->u, a7
    expect: {a7: 0x7b78, u: [0x8ba92a26525d78f3]}
  - name: the fields of hl.ldi.upo [a2, 0x4bcc], ->a0, u
    given: {a0: -91, a2: 0x738, memory: {0x738: 7b3cb3f6ca8b9a0a}}
    run: hl.ldi.upo [a2, 0x4bcc], ->a0, u
    expect: {a0: 0xa9a8bcaf6b33c7b, u: [0x5304]}
  - name: the fields of hl.ldi.upo [ra, -0x767f], ->discard25, s0
    given: {ra: 0x8e0, s0: -91, memory: {0x8e0: a36ed25d870690c2}}
    run: hl.ldi.upo [ra, -0x767f], ->discard25, s0
    expect: {s0: 0xffffffffffff9261}
  - name: the fields of hl.ldi.upo [s5, 0xa137], ->x1, x0
    given: {s5: 0x8d0, x0: -91, x1: -91, memory: {0x8d0: ff3be89cc6deb905}}
    run: hl.ldi.upo [s5, 0xa137], ->x1, x0
    expect: {x0: 0xaa07, x1: 0x5b9dec69ce83bff}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x920, a1: -91, a2: -91, memory: {0x920: 53c40f896cca07bb}}
  cases:
  - name: bit 16 inverted
    run: 0xffa131a827fe
  - name: bit 17 inverted
    run: 0xffa131ab27fe
  - name: bit 18 inverted
    run: 0xffa131ad27fe
  - name: bit 19 inverted
    run: 0xffa131a127fe
  - name: bit 21 inverted
    run: 0xffa1318927fe
  - name: bit 30 inverted
    run: 0xffa171a927fe
