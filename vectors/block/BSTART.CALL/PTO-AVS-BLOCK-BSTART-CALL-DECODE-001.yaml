id: PTO-AVS-BLOCK-BSTART-CALL-DECODE-001
summary: "BSTART.CALL: encoding"
instruction: BSTART.CALL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.CALL -0x43f, 19, ->ra
    run: BSTART.CALL -0x43f, 19, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff882, ra: 0x128, s0: 0x100, s1: 0xfffffffffffff882, s2: 0xb0}
    - {tpc: 0xfffffffffffff882, ra: 0x128, s0: 0x100, s1: 0xfffffffffffff882, s2: 0x90}
  - name: the fields of BSTART.CALL -0x396, 25, ->ra
    run: BSTART.CALL -0x396, 25, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff9d4, ra: 0x134, s0: 0x100, s1: 0xfffffffffffff9d4, s2: 0xb0}
    - {tpc: 0xfffffffffffff9d4, ra: 0x134, s0: 0x100, s1: 0xfffffffffffff9d4, s2: 0x90}
  - name: the fields of BSTART.CALL 0x4f5, 0, ->ra
    run: BSTART.CALL 0x4f5, 0, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xaea, ra: 0x102, s0: 0x100, s1: 0xaea, s2: 0xb0}
    - {tpc: 0xaea, ra: 0x102, s0: 0x100, s1: 0xaea, s2: 0x90}
  - name: the fields of BSTART.CALL 0x707, 13, ->ra
    run: BSTART.CALL 0x707, 13, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xf0e, ra: 0x11c, s0: 0x100, s1: 0xf0e, s2: 0xb0}
    - {tpc: 0xf0e, ra: 0x11c, s0: 0x100, s1: 0xf0e, s2: 0x90}
  - name: the fields of BSTART.CALL 0x13e, 22, ->ra
    run: BSTART.CALL 0x13e, 22, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x37c, ra: 0x12e, s0: 0x100, s1: 0x37c, s2: 0xb0}
    - {tpc: 0x37c, ra: 0x12e, s0: 0x100, s1: 0x37c, s2: 0x90}
  - name: the fields of BSTART.CALL -0x568, 14, ->ra
    run: BSTART.CALL -0x568, 14, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff630, ra: 0x11e, s0: 0x100, s1: 0xfffffffffffff630, s2: 0xb0}
    - {tpc: 0xfffffffffffff630, ra: 0x11e, s0: 0x100, s1: 0xfffffffffffff630, s2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 0 inverted
    breaks: word-decodes
    run: 0x549678d3
    expect: {fault: IllegalInstruction}
