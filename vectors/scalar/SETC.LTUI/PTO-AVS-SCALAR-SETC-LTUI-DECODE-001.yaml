id: PTO-AVS-SCALAR-SETC-LTUI-DECODE-001
summary: "SETC.LTUI: encoding"
instruction: SETC.LTUI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.ltui s1, 0x50e<<11
    given: {s1: 0x287000}
    run: BSTART COND, 64; setc.ltui s1, 0x50e<<11; BSTOP
  - name: the fields of setc.ltui a5, 176<<22
    given: {a5: 0x2c000000}
    run: BSTART COND, 64; setc.ltui a5, 176<<22; BSTOP
  - name: the fields of setc.ltui s6, 0x857<<12
    given: {s6: 0x857000}
    run: BSTART COND, 64; setc.ltui s6, 0x857<<12; BSTOP
  - name: the fields of setc.ltui a6, 0xec1<<28
    given: {a6: 0xec10000000}
    run: BSTART COND, 64; setc.ltui a6, 0xec1<<28; BSTOP
  - name: the fields of setc.ltui a4, 0xf88
    given: {a4: 0xf88}
    run: BSTART COND, 64; setc.ltui a4, 0xf88; BSTOP
  - name: the fields of setc.ltui t#4, 43<<19
    given: {tpc: 0xf0, x3: 0x157ffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltui t#4, 43<<19; BSTOP
    expect: {t: [24, 25, 26, 0x1580000]}
  - name: the fields of setc.ltui s5, 0x374<<1
    given: {s5: 0x6e8}
    run: BSTART COND, 64; setc.ltui s5, 0x374<<1; BSTOP
  - name: the fields of setc.ltui s2, 0xe67<<11
    given: {s2: 0x7337ff}
    run: BSTART COND, 64; setc.ltui s2, 0xe67<<11; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.ltui s4, 90<<19
    given: {s4: 0x2cfffff}
    run: BSTART COND, 64; setc.ltui s4, 90<<19; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.ltui u#4, 0x7da<<2
    given: {tpc: 0xf0, x3: 0x1f66}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltui u#4, 0x7da<<2; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x1f67]}
  - name: the fields of setc.ltui ra, 0x81f<<5
    given: {ra: 0x103df}
    run: BSTART COND, 64; setc.ltui ra, 0x81f<<5; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x34080000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0xd0216977
  - name: bit 2 inverted
    run: BSTART COND, 64; 0xd0216971
  - name: bit 3 inverted
    run: BSTART COND, 64; 0xd021697d
  - name: bit 4 inverted
    run: BSTART COND, 64; 0xd0216965
  - name: bit 6 inverted
    run: BSTART COND, 64; 0xd0216935
