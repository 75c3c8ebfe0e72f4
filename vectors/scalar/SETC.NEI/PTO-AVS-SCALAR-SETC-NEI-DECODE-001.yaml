id: PTO-AVS-SCALAR-SETC-NEI-DECODE-001
summary: "SETC.NEI: encoding"
instruction: SETC.NEI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.nei t#4, 92<<8
    given: {tpc: 0xf0, x3: 0x5bff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.nei t#4, 92<<8; BSTOP
    expect: {t: [24, 25, 26, 0x5c00]}
  - name: the fields of setc.nei s1, 0x313<<2
    given: {s1: 0xc4c}
    run: BSTART COND, 64; setc.nei s1, 0x313<<2; BSTOP
  - name: the fields of setc.nei s7, 0x462<<23
    given: {s7: 0x231000000}
    run: BSTART COND, 64; setc.nei s7, 0x462<<23; BSTOP
  - name: the fields of setc.nei sp, -0x717<<20
    given: {sp: 0xffffffff8e900000}
    run: BSTART COND, 64; setc.nei sp, -0x717<<20; BSTOP
  - name: the fields of setc.nei a2, -0x1e8<<24
    given: {a2: 0xfffffffe18000000}
    run: BSTART COND, 64; setc.nei a2, -0x1e8<<24; BSTOP
  - name: the fields of setc.nei s4, 0x1a6<<9
    given: {s4: 0x34c00}
    run: BSTART COND, 64; setc.nei s4, 0x1a6<<9; BSTOP
  - name: the fields of setc.nei s5, -123<<7
    given: {s5: 0xffffffffffffc280}
    run: BSTART COND, 64; setc.nei s5, -123<<7; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffe0cfffffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0xc1a11df7
  - name: bit 2 inverted
    run: BSTART COND, 64; 0xc1a11df1
  - name: bit 3 inverted
    run: BSTART COND, 64; 0xc1a11dfd
  - name: bit 4 inverted
    run: BSTART COND, 64; 0xc1a11de5
