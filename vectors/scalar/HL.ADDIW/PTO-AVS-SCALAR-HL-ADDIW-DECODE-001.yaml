id: PTO-AVS-SCALAR-HL-ADDIW-DECODE-001
summary: "HL.ADDIW: encoding"
instruction: HL.ADDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.addiw x0, 0x1d5c41, ->ra
    given: {ra: -91, x0: 0x5e08575ed7aff0f3}
    run: hl.addiw x0, 0x1d5c41, ->ra
    expect: {ra: 0xffffffffd7cd4d34}
  - name: the fields of hl.addiw a7, 0xb20c1a, ->discard25
    given: {a7: 0xb38c031d42a7aad3}
    run: hl.addiw a7, 0xb20c1a, ->discard25
    expect: {}
  - name: the fields of hl.addiw a1, 0xd44197, ->a4
    given: {a1: 0xd33ca644ec7f4d96, a4: -91}
    run: hl.addiw a1, 0xd44197, ->a4
    expect: {a4: 0xffffffffed538f2d}
  - name: the fields of hl.addiw t#4, 0x532ac, ->a7
    given: {a7: -91, t: [24, 25, 26, 0xab9ac6bd9d6b0a90]}
    run: hl.addiw t#4, 0x532ac, ->a7
    expect: {a7: 0xffffffff9d703d3c}
  - name: the fields of hl.addiw s5, 0xeacae0, ->a3
    given: {a3: -91, s5: 0xe4110d04447cd279}
    run: hl.addiw s5, 0xeacae0, ->a3
    expect: {a3: 0x45679d59}
  - name: the fields of hl.addiw s1, 0x42b574, ->s7
    given: {s1: 0x34fb361222f03aa, s7: -91}
    run: hl.addiw s1, 0x42b574, ->s7
    expect: {s7: 0x2271b91e}
  - name: the fields of hl.addiw a4, 0x29a30b, ->x0
    given: {a4: 0xe2aed1831323603c, x0: -91}
    run: hl.addiw a4, 0x29a30b, ->x0
    expect: {x0: 0x134d0347}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9cda5cb04a14d087, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xd45101b431ce
  - name: bit 17 inverted
    run: 0xd45101b731ce
  - name: bit 18 inverted
    run: 0xd45101b131ce
  - name: bit 19 inverted
    run: 0xd45101bd31ce
  - name: bit 20 inverted
    run: 0xd45101a531ce
