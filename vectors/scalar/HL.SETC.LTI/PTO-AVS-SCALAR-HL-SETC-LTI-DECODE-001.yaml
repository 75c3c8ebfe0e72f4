id: PTO-AVS-SCALAR-HL-SETC-LTI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.LTI
instruction: HL.SETC.LTI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0xffffffffffb6acc8}
    run: BSTART COND, 64; hl.setc.lti s3, -0x495338; BSTOP
    expect: {}
  - name: pattern 2
    given: {sp: 0x312435000000}
    run: BSTART COND, 64; hl.setc.lti sp, 0x62486a<<23; BSTOP
    expect: {}
  - name: pattern 3
    given: {a5: 0xfffffffffea58c13}
    run: BSTART COND, 64; hl.setc.lti a5, -0x569cfb<<2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {s5: 0x39d468000}
    run: BSTART COND, 64; hl.setc.lti s5, 0x1cea34<<13; BSTOP
    expect: {}
  - name: pattern 5
    given: {s2: 0x172126000000}
    run: BSTART COND, 64; hl.setc.lti s2, 0xb9093<<25; BSTOP
    expect: {}
  - name: pattern 6
    given: {s7: 0x1445f80000000}
    run: BSTART COND, 64; hl.setc.lti s7, 0x5117e0<<26; BSTOP
    expect: {}
  - name: pattern 7
    given: {t: [0xfffffffffc4151ef]}
    run: BSTART COND, 64; hl.setc.lti t#1, -0x3beae1<<4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: pattern 8
    given: {sp: 0x1701a3fff}
    run: BSTART COND, 64; hl.setc.lti sp, 0x2e0348<<11; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 9
    given: {x1: 0xca03c7f}
    run: BSTART COND, 64; hl.setc.lti x1, 0x3280f2<<6; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 10
    given: {t: [0xffeae02640000000]}
    run: BSTART COND, 64; hl.setc.lti t#1, -0x547f67<<30; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 11
    given: {s3: 0xffffff5bda37ffff}
    run: BSTART COND, 64; hl.setc.lti s3, -0x5212e4<<17; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x119a61400}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0x98514574466e
  - name: bit 17
    run: BSTART COND, 64; 0x98514577466e
  - name: bit 18
    run: BSTART COND, 64; 0x98514571466e
  - name: bit 19
    run: BSTART COND, 64; 0x9851457d466e
  - name: bit 20
    run: BSTART COND, 64; 0x98514565466e
