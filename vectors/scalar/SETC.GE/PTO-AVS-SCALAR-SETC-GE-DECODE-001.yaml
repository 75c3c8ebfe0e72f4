id: PTO-AVS-SCALAR-SETC-GE-DECODE-001
summary: The fixed bits and the fields of SETC.GE
instruction: SETC.GE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xd2e2ae4f9a557c53, s4: 0xd2e2ae4f9a557c53}
    run: BSTART COND, 64; setc.ge s4, a2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {a4: 0xbe2a4121703ee25c, s7: 0xbe2a4121703ee25c}
    run: BSTART COND, 64; setc.ge s7, a4.alias3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {a2: 0x913c5043, x3: 0xdcecfba5913c5044}
    run: BSTART COND, 64; setc.ge a2, x3.uw; BSTOP
    expect: {}
  - name: pattern 4
    given: {a7: 0x4a6b3119234d5ab3, t: [24, 0x4a6b3119234d5ab2]}
    run: BSTART COND, 64; setc.ge t#2, a7.alias3; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 5
    given: {a1: 0x494d6407, t: [0x533b219b494d6407]}
    run: BSTART COND, 64; setc.ge a1, t#1.sw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 6
    given: {t: [24, 25, 26, 0xd0674fa97813739d], u: [0xd0674fa97813739d]}
    run: BSTART COND, 64; setc.ge u#1, t#4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: pattern 7
    given: {s2: 0x20bbf82b141c6607, u: [28, 29, 30, 0x20bbf82b141c6607]}
    run: BSTART COND, 64; setc.ge s2, u#4.alias3; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcc24550a02167f0d, a1: 0xcc24550a02167f0d}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x00315061
  - name: bit 3
    run: BSTART COND, 64; 0x0031506d
  - name: bit 7
    run: BSTART COND, 64; 0x003150e5
  - name: bit 8
    run: BSTART COND, 64; 0x00315165
  - name: bit 9
    run: BSTART COND, 64; 0x00315265
  - name: bit 10
    run: BSTART COND, 64; 0x00315465
  - name: bit 11
    run: BSTART COND, 64; 0x00315865
  - name: bit 27
    run: BSTART COND, 64; 0x08315065
  - name: bit 28
    run: BSTART COND, 64; 0x10315065
  - name: bit 29
    run: BSTART COND, 64; 0x20315065
  - name: bit 30
    run: BSTART COND, 64; 0x40315065
  - name: bit 31
    run: BSTART COND, 64; 0x80315065
