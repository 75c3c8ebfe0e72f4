id: PTO-AVS-SCALAR-HL-SETC-GEI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.GEI
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {u: [28, 29, 0x16b2508]}
    run: BSTART COND, 64; hl.setc.gei u#3, 0x5ac942<<2; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0, 0, 0]}
  - name: pattern 2
    given: {a2: 0x255f96}
    run: BSTART COND, 64; hl.setc.gei a2, 0x255f96; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {s0: 0xffffd60704000000}
    run: BSTART COND, 64; hl.setc.gei s0, -0x53f1f8<<23; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {a2: 0xffffffffa2098fff}
    run: BSTART COND, 64; hl.setc.gei a2, -0x5df67<<12; BSTOP
    expect: {}
  - name: pattern 5
    given: {s6: 0xfffffffc84ad2800}
    run: BSTART COND, 64; hl.setc.gei s6, -0x6f6a5b<<11; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {a7: 0x3e27d0000}
    run: BSTART COND, 64; hl.setc.gei a7, 0x3e27d<<16; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {s7: 0x8a60c40000000}
    run: BSTART COND, 64; hl.setc.gei s7, 0x453062<<29; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {a3: 0x19bdb9bfffffff}
    run: BSTART COND, 64; hl.setc.gei a3, 0x66f6e7<<30; BSTOP
    expect: {}
  - name: pattern 9
    given: {x2: 0xfffffffe6a53dfff}
    run: BSTART COND, 64; hl.setc.gei x2, -0xcad61<<13; BSTOP
    expect: {}
  - name: pattern 10
    given: {t: [0x187eabff]}
    run: BSTART COND, 64; hl.setc.gei t#1, 0x187eac<<8; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 11
    given: {u: [28, 29, 30, 0x715c9fff]}
    run: BSTART COND, 64; hl.setc.gei u#4, 0xe2b94<<11; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffdb08d5800}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0x1ab155f4b61e
  - name: bit 17
    run: BSTART COND, 64; 0x1ab155f7b61e
  - name: bit 18
    run: BSTART COND, 64; 0x1ab155f1b61e
  - name: bit 19
    run: BSTART COND, 64; 0x1ab155fdb61e
  - name: bit 20
    run: BSTART COND, 64; 0x1ab155e5b61e
  - name: bit 22
    run: BSTART COND, 64; 0x1ab155b5b61e
