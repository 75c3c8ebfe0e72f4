id: PTO-AVS-SCALAR-HL-LWI-UPR-DECODE-001
summary: "HL.LWI.UPR: encoding"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi.upr [a1, 0x46b5], ->a3, s5
    given: {a1: 0xffffffffffffc24f, a3: -91, s5: -91, memory: {0x904: 3fde8d77}}
    run: hl.lwi.upr [a1, 0x46b5], ->a3, s5
    expect: {a3: 0x778dde3f, s5: 0x904}
  - name: the fields of hl.lwi.upr [a3, 0x8d8], ->discard25, s4
    given: {a3: 0xfffffffffffffdd8, s4: -91, memory: {0x6b0: 51ef9af4}}
    run: hl.lwi.upr [a3, 0x8d8], ->discard25, s4
    expect: {s4: 0x6b0}
  - name: the fields of hl.lwi.upr [t#1, 0xace1], ->s7, s6
    given: {s6: -91, s7: -91, t: [0xffffffffffff575f], memory: {0x440: 05af3c34}}
    run: hl.lwi.upr [t#1, 0xace1], ->s7, s6
    expect: {s6: 0x440, s7: 0x343caf05}
  - name: the fields of hl.lwi.upr [s7, -0xcda6], ->a2, discard28
    given: {a2: -91, s7: 0xd7ea, memory: {0xa44: a5ae2948}}
    run: hl.lwi.upr [s7, -0xcda6], ->a2, discard28
    expect: {a2: 0x4829aea5}
  - name: the fields of hl.lwi.upr [x1, -0x78f2], ->ra, sp
    given: {sp: -91, ra: -91, x1: 0x7fca, memory: {0x6d8: 8b802f52}}
    run: hl.lwi.upr [x1, -0x78f2], ->ra, sp
    expect: {sp: 0x6d8, ra: 0x522f808b}
  - name: the fields of hl.lwi.upr [s3, -0x2edc], ->s5, a4
    given: {a4: -91, s3: 0x3824, s5: -91, memory: {0x948: 53eda83b}}
    run: hl.lwi.upr [s3, -0x2edc], ->s5, a4
    expect: {a4: 0x948, s5: 0x3ba8ed53}
  - name: the fields of hl.lwi.upr [a6, 0x7903], ->s4, ra
    given: {a6: 0xffffffffffff8ccd, ra: -91, s4: -91, memory: {0x5d0: cd5a8444}}
    run: hl.lwi.upr [a6, 0x7903], ->s4, ra
    expect: {ra: 0x5d0, s4: 0x44845acd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa91, a1: -91, a2: -91, memory: {0xa88: 196ce7bb}}
  cases:
  - name: bit 16 inverted
    run: 0xff7121a827ee
  - name: bit 17 inverted
    run: 0xff7121ab27ee
  - name: bit 18 inverted
    run: 0xff7121ad27ee
  - name: bit 19 inverted
    run: 0xff7121a127ee
  - name: bit 21 inverted
    run: 0xff71218927ee
  - name: bit 29 inverted
    run: 0xff7101a927ee
