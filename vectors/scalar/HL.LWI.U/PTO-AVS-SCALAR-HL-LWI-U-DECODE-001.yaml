id: PTO-AVS-SCALAR-HL-LWI-U-DECODE-001
summary: The fixed bits and the fields of HL.LWI.U
instruction: HL.LWI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xfffffffffffc6996, s6: -91, memory: {0x4fc: 8f13471d}}
    run: hl.lwi.u [a0, 0x39b66], ->s6
    expect: {s6: 0x1d47138f}
  - name: pattern 2
    given: {a6: -91, x0: 0xfffffffffff18293, memory: {0x8cc: 71c0e716}}
    run: hl.lwi.u [x0, 0xe8639], ->a6
    expect: {a6: 0x16e7c071}
  - name: pattern 3
    given: {s4: -91, x0: 0x1b9c7e, memory: {0x5a0: 97ad0a46}}
    run: hl.lwi.u [x0, -0x1b96de], ->s4
    expect: {s4: 0x460aad97}
  - name: pattern 4
    given: {s2: 0x4c648, x1: -91, memory: {0xa4c: 7ba25c52}}
    run: hl.lwi.u [s2, -0x4bbfc], ->x1
    expect: {x1: 0x525ca27b}
  - name: pattern 5
    given: {ra: -91, s0: 0xffffffffffff29f1, memory: {0xac0: 9399f808}}
    run: hl.lwi.u [s0, 0xe0cf], ->ra
    expect: {ra: 0x8f89993}
  - name: pattern 6
    given: {a2: -91, ra: 0xffffffffffe2cb5b, memory: {0x5ec: 79779d13}}
    run: hl.lwi.u [ra, 0x1d3a91], ->a2
    expect: {a2: 0x139d7779}
  - name: pattern 7
    given: {s6: 0xff2ac, s7: -91, memory: {0x884: 1b4ff6d5}}
    run: hl.lwi.u [s6, -0xfea28], ->s7
    expect: {s7: 0xffffffffd5f64f1b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x56c, a1: -91, memory: {0x568: 85ae8fed}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc121a8ffce
  - name: bit 17
    run: 0xffc121abffce
  - name: bit 18
    run: 0xffc121adffce
  - name: bit 19
    run: 0xffc121a1ffce
  - name: bit 21
    run: 0xffc12189ffce
  - name: bit 29
    run: 0xffc101a9ffce
