id: PTO-AVS-SCALAR-LSRGET-DECODE-001
summary: "LSRGET: encoding"
instruction: LSRGET
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lsrget 2, ->a5
    given: {a5: -91}
    run: BSTART.FP COND, 0x480; lsrget 2, ->a5
    expect: {a5: 33}
  - name: the fields of lsrget 0, ->s7
    given: {s7: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s7
    expect: {s7: 0x100}
  - name: the fields of lsrget 0, ->s1
    given: {s1: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s1
    expect: {s1: 0x100}
  - name: the fields of lsrget 1, ->a7
    given: {a7: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->a7
    expect: {a7: 0xa00}
  - name: the fields of lsrget 0, ->s5
    given: {s5: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s5
    expect: {s5: 0x100}
  - name: the fields of lsrget 0, ->t
    run: BSTART.FP COND, 0x480; lsrget 0, ->t
    expect: {t: [0x100]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 3 inverted
    run: BSTART.FP COND, 0x480; 0x00103133
  - name: bit 4 inverted
    run: BSTART.FP COND, 0x480; 0x0010312b
  - name: bit 6 inverted
    run: BSTART.FP COND, 0x480; 0x0010317b
  - name: bit 13 inverted
    run: BSTART.FP COND, 0x480; 0x0010113b
  - name: bit 14 inverted
    run: BSTART.FP COND, 0x480; 0x0010713b
  - name: bit 15 inverted
    run: BSTART.FP COND, 0x480; 0x0010b13b
  - name: bit 16 inverted
    run: BSTART.FP COND, 0x480; 0x0011313b
  - name: bit 17 inverted
    run: BSTART.FP COND, 0x480; 0x0012313b
  - name: bit 18 inverted
    run: BSTART.FP COND, 0x480; 0x0014313b
  - name: bit 19 inverted
    run: BSTART.FP COND, 0x480; 0x0018313b
