id: PTO-AVS-SCALAR-HL-LHI-UPR-DECODE-001
summary: "HL.LHI.UPR: encoding"
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi.upr [s8, 0xae20], ->a7, x1
    given: {a7: -91, s8: 0xffffffffffff566e, x1: -91, memory: {0x48e: f54e}}
    run: hl.lhi.upr [s8, 0xae20], ->a7, x1
    expect: {a7: 0x4ef5, x1: 0x48e}
  - name: the fields of hl.lhi.upr [u#2, 0x59b], ->a0, x0
    given: {a0: -91, x0: -91, u: [28, 0x375], memory: {0x910: 37ed}}
    run: hl.lhi.upr [u#2, 0x59b], ->a0, x0
    expect: {a0: 0xffffffffffffed37, x0: 0x910}
  - name: the fields of hl.lhi.upr [a2, 0xd74d], ->a6, a7
    given: {a2: 0xffffffffffff3147, a6: -91, a7: -91, memory: {0x894: c330}}
    run: hl.lhi.upr [a2, 0xd74d], ->a6, a7
    expect: {a6: 0x30c3, a7: 0x894}
  - name: the fields of hl.lhi.upr [x0, -0xd57a], ->a2, ra
    given: {a2: -91, ra: -91, x0: 0xe03c, memory: {0xac2: c7dd}}
    run: hl.lhi.upr [x0, -0xd57a], ->a2, ra
    expect: {a2: 0xffffffffffffddc7, ra: 0xac2}
  - name: the fields of hl.lhi.upr [ra, 0x904e], ->x3, a4
    given: {a4: -91, ra: 0xffffffffffff74f4, x3: -91, memory: {0x542: 87f1}}
    run: hl.lhi.upr [ra, 0x904e], ->x3, a4
    expect: {a4: 0x542, x3: 0xfffffffffffff187}
  - name: the fields of hl.lhi.upr [sp, -0xa6d0], ->discard27, a0
    given: {sp: 0xaf30, a0: -91, memory: {0x860: 6547}}
    run: hl.lhi.upr [sp, -0xa6d0], ->discard27, a0
    expect: {a0: 0x860}
  - name: the fields of hl.lhi.upr [ra, -0x9f0f], ->x0, discard25
    given: {ra: 0xa813, x0: -91, memory: {0x904: 7be8}}
    run: hl.lhi.upr [ra, -0x9f0f], ->x0, discard25
    expect: {x0: 0xffffffffffffe87b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa92, a1: -91, a2: -91, memory: {0xa86: d552}}
  cases:
  - name: bit 16 inverted
    run: 0xff4111a827ee
  - name: bit 17 inverted
    run: 0xff4111ab27ee
  - name: bit 18 inverted
    run: 0xff4111ad27ee
  - name: bit 19 inverted
    run: 0xff4111a127ee
  - name: bit 21 inverted
    run: 0xff41118927ee
  - name: bit 28 inverted
    run: 0xff4101a927ee
