id: PTO-AVS-BLOCK-C-BSTART-DECODE-001
summary: "C.BSTART: encoding"
instruction: C.BSTART
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of C.BSTART DIRECT, 0x6c1
    run: C.BSTART DIRECT, 0x6c1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xe82, s0: 0x100, s1: 0xe82, s2: 0x90}
  - name: form 1, the fields of C.BSTART DIRECT, -0x792
    run: C.BSTART DIRECT, -0x792; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff1dc, s0: 0x100, s1: 0xfffffffffffff1dc, s2: 0x90}
  - name: form 1, the fields of C.BSTART DIRECT, -235
    run: C.BSTART DIRECT, -235; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffffff2a, s0: 0x100, s1: -214, s2: 0x90}
  - name: form 1, the fields of C.BSTART DIRECT, 57
    run: C.BSTART DIRECT, 57; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x172, s0: 0x100, s1: 0x172, s2: 0x90}
  - name: form 1, the fields of C.BSTART DIRECT, -0x45e
    run: C.BSTART DIRECT, -0x45e; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff844, s0: 0x100, s1: 0xfffffffffffff844, s2: 0x90}
  - name: form 1, the fields of C.BSTART DIRECT, 0x5de
    run: C.BSTART DIRECT, 0x5de; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xcbc, s0: 0x100, s1: 0xcbc, s2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: form 1, bit 1 inverted
    breaks: word-decodes
    run: 0xff50
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of C.BSTART COND, -0x4a5
    run: C.BSTART COND, -0x4a5; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff7b6, s0: 0x100, s1: 0xfffffffffffff7b6, s2: 0xa0}
  - name: form 2, the fields of C.BSTART COND, -0x70c
    run: C.BSTART COND, -0x70c; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff2e8, s0: 0x100, s1: 0xfffffffffffff2e8, s2: 0xa0}
  - name: form 2, the fields of C.BSTART COND, 201
    run: C.BSTART COND, 201; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x292, s0: 0x100, s1: 0x292, s2: 0xa0}
  - name: form 2, the fields of C.BSTART COND, 0x632
    run: C.BSTART COND, 0x632; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xd64, s0: 0x100, s1: 0xd64, s2: 0xa0}
  - name: form 2, the fields of C.BSTART COND, -0x2f9
    run: C.BSTART COND, -0x2f9; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffffb0e, s0: 0x100, s1: 0xfffffffffffffb0e, s2: 0xa0}
  - name: form 2, the fields of C.BSTART COND, 0x7ac
    run: C.BSTART COND, 0x7ac; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1058, s0: 0x100, s1: 0x1058, s2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: form 2, bit 2 inverted
    breaks: word-decodes
    run: 0x3ec0
