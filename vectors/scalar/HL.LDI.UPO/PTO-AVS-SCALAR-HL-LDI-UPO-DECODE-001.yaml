id: PTO-AVS-SCALAR-HL-LDI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.LDI.UPO
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: -91, t: [0x728], memory: {0x728: 49191d9d6a309642}}
    run: hl.ldi.upo [t#1, -0xbde3], ->s1, discard28
    expect: {s1: 0x4296306a9d1d1949}
  - name: pattern 2
    given: {s0: -91, s6: -91, x0: 0x9f0, memory: {0x9f0: b989dd12a86c2e72}}
    run: hl.ldi.upo [x0, -0x353e], ->s6, s0
    expect: {s0: 0xffffffffffffd4b2, s6: 0x722e6ca812dd89b9}
  - name: pattern 3
    given: {s0: -91, s6: -91, x2: 0x798, memory: {0x798: 6fe54c0336f60707}}
    run: hl.ldi.upo [x2, 0x2078], ->s0, s6
    expect: {s0: 0x707f636034ce56f, s6: 0x2810}
  - name: pattern 4
    given: {s0: 0x448, s5: -91, s6: -91, memory: {0x448: 1b281272a1709509}}
    run: hl.ldi.upo [s0, 0xd901], ->s6, s5
    expect: {s5: 0xdd49, s6: 0x99570a17212281b}
  - name: pattern 5
    given: {a2: 0x858, a4: -91, ra: -91, memory: {0x858: 155cae10addb1a7f}}
    run: hl.ldi.upo [a2, 0x3d8d], ->a4, ra
    expect: {a4: 0x7f1adbad10ae5c15, ra: 0x45e5}
  - name: pattern 6
    given: {a4: -91, a7: 0xa38, s5: -91, memory: {0xa38: 2d93bb978a386f1b}}
    run: hl.ldi.upo [a7, 0x2776], ->s5, a4
    expect: {a4: 0x31ae, s5: 0x1b6f388a97bb932d}
  - name: pattern 7
    given: {a1: 0x4d8, a3: -91, s3: -91, memory: {0x4d8: d3bf56ff0014404b}}
    run: hl.ldi.upo [a1, -0x6b5e], ->s3, a3
    expect: {a3: 0xffffffffffff997a, s3: 0x4b401400ff56bfd3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x888, a1: -91, a2: -91, memory: {0x888: e77ee3082cfc3898}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x007131a8203e
  - name: bit 17
    run: 0x007131ab203e
  - name: bit 18
    run: 0x007131ad203e
  - name: bit 19
    run: 0x007131a1203e
  - name: bit 30
    run: 0x007171a9203e
