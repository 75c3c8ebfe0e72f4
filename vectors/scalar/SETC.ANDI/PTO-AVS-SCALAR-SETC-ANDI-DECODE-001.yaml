id: PTO-AVS-SCALAR-SETC-ANDI-DECODE-001
summary: The fixed bits and the fields of SETC.ANDI
instruction: SETC.ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0x1ce7fffff}
    run: BSTART COND, 64; setc.andi s6, -0x73a<<22; BSTOP
    expect: {}
  - name: pattern 2
    given: {x1: 0x100}
    run: BSTART COND, 64; setc.andi x1, -0x5c9<<8; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {ra: 4}
    run: BSTART COND, 64; setc.andi ra, 0x763<<2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {a5: 0xffffffffd7bfffff}
    run: BSTART COND, 64; setc.andi a5, 0x508<<19; BSTOP
    expect: {}
  - name: pattern 5
    given: {s1: 0xffffffffff8e7fff}
    run: BSTART COND, 64; setc.andi s1, 0x38c<<13; BSTOP
    expect: {}
  - name: pattern 6
    given: {ra: 0x7c7fffff}
    run: BSTART COND, 64; setc.andi ra, -0x7c8<<20; BSTOP
    expect: {}
  - name: pattern 7
    given: {s5: 0xfffffffffff65dff}
    run: BSTART COND, 64; setc.andi s5, 0x4d1<<9; BSTOP
    expect: {}
  - name: pattern 8
    given: {t: [24, 25, 0x40000]}
    run: BSTART COND, 64; setc.andi t#3, -0x278<<15; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: pattern 9
    given: {t: [24, 0x200000]}
    run: BSTART COND, 64; setc.andi t#2, 122<<20; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
  - name: pattern 10
    given: {x1: 0x8000000}
    run: BSTART COND, 64; setc.andi x1, -0x134<<25; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0xc4312d77
  - name: bit 2
    run: BSTART COND, 64; 0xc4312d71
  - name: bit 3
    run: BSTART COND, 64; 0xc4312d7d
  - name: bit 4
    run: BSTART COND, 64; 0xc4312d65
