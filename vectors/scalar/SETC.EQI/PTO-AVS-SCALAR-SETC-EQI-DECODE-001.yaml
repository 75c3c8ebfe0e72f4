id: PTO-AVS-SCALAR-SETC-EQI-DECODE-001
summary: "SETC.EQI: encoding"
instruction: SETC.EQI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.eqi a0, -240<<30
    given: {a0: 0xffffffc400000000}
    run: BSTART COND, 64; setc.eqi a0, -240<<30; BSTOP
  - name: the fields of setc.eqi x0, -0x590<<1
    given: {x0: 0xfffffffffffff4e0}
    run: BSTART COND, 64; setc.eqi x0, -0x590<<1; BSTOP
  - name: the fields of setc.eqi x3, 0x14e<<16
    given: {x3: 0x14e0000}
    run: BSTART COND, 64; setc.eqi x3, 0x14e<<16; BSTOP
  - name: the fields of setc.eqi ra, 170<<10
    given: {ra: 0x2a800}
    run: BSTART COND, 64; setc.eqi ra, 170<<10; BSTOP
  - name: the fields of setc.eqi a7, 0x5dd<<9
    given: {a7: 0xbba00}
    run: BSTART COND, 64; setc.eqi a7, 0x5dd<<9; BSTOP
  - name: the fields of setc.eqi s1, -0x7d9<<7
    given: {s1: 0xfffffffffffc137f}
    run: BSTART COND, 64; setc.eqi s1, -0x7d9<<7; BSTOP
    expect: {}
  - name: the fields of setc.eqi s6, 0x681<<20
    given: {s6: 0x68100000}
    run: BSTART COND, 64; setc.eqi s6, 0x681<<20; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x687ffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x1a210971
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x1a21097d
  - name: bit 4 inverted
    run: BSTART COND, 64; 0x1a210965
