id: PTO-AVS-SCALAR-HL-SETC-ANDI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.ANDI
instruction: HL.SETC.ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x11ef90f}
    run: BSTART COND, 64; hl.setc.andi a6, -0x11ef91<<4; BSTOP
    expect: {}
  - name: pattern 2
    given: {s5: 0x80000000}
    run: BSTART COND, 64; hl.setc.andi s5, 0xac516<<30; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {sp: 0x20000000}
    run: BSTART COND, 64; hl.setc.andi sp, 0x31392c<<27; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {s3: 0x400}
    run: BSTART COND, 64; hl.setc.andi s3, -0xf9b7e<<9; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {a3: 0xffffffffffb25c66}
    run: BSTART COND, 64; hl.setc.andi a3, 0x4da399; BSTOP
    expect: {}
  - name: pattern 6
    given: {x2: 64}
    run: BSTART COND, 64; hl.setc.andi x2, -0x6ea5af<<6; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {t: [24, 25, 26, 0xfffffff2e23fffff]}
    run: BSTART COND, 64; hl.setc.andi t#4, 0x68ee0<<17; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 8
    given: {a3: 0x4000000}
    run: BSTART COND, 64; hl.setc.andi a3, -0x615848<<23; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 9
    given: {s2: 0xac155fff}
    run: BSTART COND, 64; hl.setc.andi s2, -0x560ab0<<9; BSTOP
    expect: {}
  - name: pattern 10
    given: {t: [24, 0x400]}
    run: BSTART COND, 64; hl.setc.andi t#2, -0x39c390<<6; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1d15ed7fffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0x84a12b748bae
  - name: bit 17
    run: BSTART COND, 64; 0x84a12b778bae
  - name: bit 18
    run: BSTART COND, 64; 0x84a12b718bae
  - name: bit 19
    run: BSTART COND, 64; 0x84a12b7d8bae
  - name: bit 20
    run: BSTART COND, 64; 0x84a12b658bae
