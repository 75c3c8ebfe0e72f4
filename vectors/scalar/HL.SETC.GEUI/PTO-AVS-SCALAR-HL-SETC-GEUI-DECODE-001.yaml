id: PTO-AVS-SCALAR-HL-SETC-GEUI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.GEUI
instruction: HL.SETC.GEUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x13ad428}
    run: BSTART COND, 64; hl.setc.geui a7, 0x4eb50a<<2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {t: [24, 25, 0x100a3900000000]}
    run: BSTART COND, 64; hl.setc.geui t#3, 0x201472<<31; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: pattern 3
    given: {s7: 0x1a5910c0000}
    run: BSTART COND, 64; hl.setc.geui s7, 0xd2c886<<17; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {s1: 0x74d472}
    run: BSTART COND, 64; hl.setc.geui s1, 0x3a6a39<<1; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {a2: 0x8d9be000000}
    run: BSTART COND, 64; hl.setc.geui a2, 0x8d9be0<<20; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {s6: 0xc5461d000}
    run: BSTART COND, 64; hl.setc.geui s6, 0xc5461d<<12; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {a5: 0xc4871400}
    run: BSTART COND, 64; hl.setc.geui a5, 0x3121c5<<10; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {s8: 0x7e4b787ff}
    run: BSTART COND, 64; hl.setc.geui s8, 0xfc96f1<<11; BSTOP
    expect: {}
  - name: pattern 9
    given: {a4: 0x335b047fffffff}
    run: BSTART COND, 64; hl.setc.geui a4, 0xcd6c12<<30; BSTOP
    expect: {}
  - name: pattern 10
    given: {s2: 0x2be2273fffff}
    run: BSTART COND, 64; hl.setc.geui s2, 0xaf889d<<22; BSTOP
    expect: {}
  - name: pattern 11
    given: {s3: 0xf51520f}
    run: BSTART COND, 64; hl.setc.geui s3, 0xf51521<<4; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x73309bfffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0x84e17af4399e
  - name: bit 17
    run: BSTART COND, 64; 0x84e17af7399e
  - name: bit 18
    run: BSTART COND, 64; 0x84e17af1399e
  - name: bit 19
    run: BSTART COND, 64; 0x84e17afd399e
  - name: bit 20
    run: BSTART COND, 64; 0x84e17ae5399e
  - name: bit 22
    run: BSTART COND, 64; 0x84e17ab5399e
