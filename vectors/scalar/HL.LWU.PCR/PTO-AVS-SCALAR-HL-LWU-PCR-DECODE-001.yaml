id: PTO-AVS-SCALAR-HL-LWU-PCR-DECODE-001
summary: "HL.LWU.PCR: encoding"
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwu.pcr [-0x9e52ddf], ->s6
    given: {tpc: 0x2794bbd4, s6: -91, memory: {0x458: 01c9b405}}
    run: hl.lwu.pcr [-0x9e52ddf], ->s6
    expect: {s6: 0x5b4c901}
  - name: the fields of hl.lwu.pcr [0x666560], ->u
    given: {tpc: 0xfffffffffe6670f8, memory: {0x678: abf9987f}}
    run: hl.lwu.pcr [0x666560], ->u
    expect: {u: [0x7f98f9ab]}
  - name: the fields of hl.lwu.pcr [0xad08d3d], ->a2
    given: {tpc: 0xffffffffd4bdd414, a2: -91, memory: {0x908: 534438cf}}
    run: hl.lwu.pcr [0xad08d3d], ->a2
    expect: {a2: 0xcf384453}
  - name: the fields of hl.lwu.pcr [0x96b1a4b], ->a6
    given: {tpc: 0xffffffffda539e94, a6: -91, memory: {0x7c0: 7f6da21b}}
    run: hl.lwu.pcr [0x96b1a4b], ->a6
    expect: {a6: 0x1ba26d7f}
  - name: the fields of hl.lwu.pcr [0xd9423c6], ->s6
    given: {tpc: 0xffffffffc9af7770, s6: -91, memory: {0x688: c9cb235f}}
    run: hl.lwu.pcr [0xd9423c6], ->s6
    expect: {s6: 0x5f23cbc9}
  - name: the fields of hl.lwu.pcr [-0xefa6b64], ->s0
    given: {tpc: 0x3be9b45c, s0: -91, memory: {0x6cc: cb26ee96}}
    run: hl.lwu.pcr [-0xefa6b64], ->s0
    expect: {s0: 0x96ee26cb}
  - name: the fields of hl.lwu.pcr [-0x956976e], ->a4
    given: {tpc: 0x255a6388, a4: -91, memory: {0x5d0: a16600f3}}
    run: hl.lwu.pcr [-0x956976e], ->a4
    expect: {a4: 0xf30066a1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x780: bb88e87f}}
  cases:
  - name: bit 16 inverted
    run: 0x00d06138000e
  - name: bit 17 inverted
    run: 0x00d0613b000e
  - name: bit 18 inverted
    run: 0x00d0613d000e
  - name: bit 19 inverted
    run: 0x00d06131000e
  - name: bit 22 inverted
    run: 0x00d06179000e
  - name: bit 28 inverted
    run: 0x00d07139000e
