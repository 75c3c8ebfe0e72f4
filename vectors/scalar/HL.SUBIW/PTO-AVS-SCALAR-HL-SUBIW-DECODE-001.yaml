id: PTO-AVS-SCALAR-HL-SUBIW-DECODE-001
summary: "HL.SUBIW: encoding"
instruction: HL.SUBIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.subiw ra, 0xa84836, ->s4
    given: {ra: 0x26a64264d375e5de, s4: -91}
    run: hl.subiw ra, 0xa84836, ->s4
    expect: {s4: 0xffffffffd2cd9da8}
  - name: the fields of hl.subiw a4, 0x12c3d1, ->a1
    given: {a1: -91, a4: 0x477be49dbf85f18b}
    run: hl.subiw a4, 0x12c3d1, ->a1
    expect: {a1: 0xffffffffbf732dba}
  - name: the fields of hl.subiw x0, 0x4f28ca, ->a7
    given: {a7: -91, x0: 0x318db6deaa7c243a}
    run: hl.subiw x0, 0x4f28ca, ->a7
    expect: {a7: 0xffffffffaa2cfb70}
  - name: the fields of hl.subiw a1, 0x7f1605, ->a2
    given: {a1: 0xd9ce892d21a75d6, a2: -91}
    run: hl.subiw a1, 0x7f1605, ->a2
    expect: {a2: 0xffffffffd19b5fd1}
  - name: the fields of hl.subiw t#2, 0x411bf, ->s5
    given: {s5: -91, t: [24, 0xd630b2e06c555ee1]}
    run: hl.subiw t#2, 0x411bf, ->s5
    expect: {s5: 0x6c514d22}
  - name: the fields of hl.subiw a2, 0xc0b728, ->u
    given: {a2: 0x17d0b7d37c8edaf5}
    run: hl.subiw a2, 0xc0b728, ->u
    expect: {u: [0x7bce23cd]}
  - name: the fields of hl.subiw t#2, 0xb1ec40, ->s5
    given: {s5: -91, t: [24, 0xcb5004ba96f6ecbd]}
    run: hl.subiw t#2, 0xb1ec40, ->s5
    expect: {s5: 0xffffffff9645007d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4064b02537bb253b, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xf48111b418ce
  - name: bit 17 inverted
    run: 0xf48111b718ce
  - name: bit 18 inverted
    run: 0xf48111b118ce
  - name: bit 19 inverted
    run: 0xf48111bd18ce
  - name: bit 20 inverted
    run: 0xf48111a518ce
  - name: bit 30 inverted
    run: 0xf48151b518ce
