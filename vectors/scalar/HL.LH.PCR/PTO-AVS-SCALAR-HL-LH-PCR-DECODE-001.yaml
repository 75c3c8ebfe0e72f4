id: PTO-AVS-SCALAR-HL-LH-PCR-DECODE-001
summary: "HL.LH.PCR: encoding"
instruction: HL.LH.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lh.pcr [0x9004bdd], ->s2
    given: {tpc: 0xffffffffdbfedaa8, s2: -91, memory: {0xa1c: 3fa7}}
    run: hl.lh.pcr [0x9004bdd], ->s2
    expect: {s2: 0xffffffffffffa73f}
  - name: the fields of hl.lh.pcr [-0x7de1b5c], ->x2
    given: {tpc: 0x1f787628, x2: -91, memory: {0x8b8: 0735}}
    run: hl.lh.pcr [-0x7de1b5c], ->x2
    expect: {x2: 0x3507}
  - name: the fields of hl.lh.pcr [0x2fa8954], ->a0
    given: {tpc: 0xfffffffff415df90, a0: -91, memory: {0x4e0: 2544}}
    run: hl.lh.pcr [0x2fa8954], ->a0
    expect: {a0: 0x4425}
  - name: the fields of hl.lh.pcr [-0x36dc1f6], ->ra
    given: {tpc: 0xdb70cd4, ra: -91, memory: {0x4fc: 77d1}}
    run: hl.lh.pcr [-0x36dc1f6], ->ra
    expect: {ra: 0xffffffffffffd177}
  - name: the fields of hl.lh.pcr [0x755a0ca], ->s6
    given: {tpc: 0xffffffffe2a982d0, s6: -91, memory: {0x5f8: 63a9}}
    run: hl.lh.pcr [0x755a0ca], ->s6
    expect: {s6: 0xffffffffffffa963}
  - name: the fields of hl.lh.pcr [-0x972aedf], ->a7
    given: {tpc: 0x25cac578, a7: -91, memory: {0x9fc: 716c}}
    run: hl.lh.pcr [-0x972aedf], ->a7
    expect: {a7: 0x6c71}
  - name: the fields of hl.lh.pcr [0x16e1633], ->x0
    given: {tpc: 0xfffffffffa47b154, x0: -91, memory: {0xa20: fb92}}
    run: hl.lh.pcr [0x16e1633], ->x0
    expect: {x0: 0xffffffffffff92fb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x900: 0d79}}
  cases:
  - name: bit 16 inverted
    run: 0x01001138000e
  - name: bit 17 inverted
    run: 0x0100113b000e
  - name: bit 18 inverted
    run: 0x0100113d000e
  - name: bit 19 inverted
    run: 0x01001131000e
  - name: bit 22 inverted
    run: 0x01001179000e
