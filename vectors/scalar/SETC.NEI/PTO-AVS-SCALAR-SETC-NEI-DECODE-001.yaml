id: PTO-AVS-SCALAR-SETC-NEI-DECODE-001
summary: The fixed bits and the fields of SETC.NEI
instruction: SETC.NEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0x9580000}
    run: BSTART COND, 64; setc.nei s7, 0x12b<<19; BSTOP
    expect: {}
  - name: pattern 2
    given: {u: [0xffffffffffff3200]}
    run: BSTART COND, 64; setc.nei u#1, -0x670<<5; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x180, u: [0]}
  - name: pattern 3
    given: {u: [28, 0xfffffffffffff818]}
    run: BSTART COND, 64; setc.nei u#2, -0x1fa<<2; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {tpc: 0x180, u: [0, 0]}
  - name: pattern 4
    given: {a5: 0x4ac000000}
    run: BSTART COND, 64; setc.nei a5, 0x256<<25; BSTOP
    expect: {}
  - name: pattern 5
    given: {sp: 0xffffffffc6800000}
    run: BSTART COND, 64; setc.nei sp, -0x398<<20; BSTOP
    expect: {}
  - name: pattern 6
    given: {a6: 0x16d400}
    run: BSTART COND, 64; setc.nei a6, 0x5b5<<10; BSTOP
    expect: {}
  - name: pattern 7
    given: {a0: 0x2c9000}
    run: BSTART COND, 64; setc.nei a0, 0x2c9<<12; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1ee80}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0x7ba11377
  - name: bit 2
    run: BSTART COND, 64; 0x7ba11371
  - name: bit 3
    run: BSTART COND, 64; 0x7ba1137d
  - name: bit 4
    run: BSTART COND, 64; 0x7ba11365
