id: PTO-AVS-SCALAR-SETC-LTI-DECODE-001
summary: "SETC.LTI: encoding"
instruction: SETC.LTI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.lti a2, -0x5e7<<11
    given: {a2: 0xffffffffffd0c800}
    run: BSTART COND, 64; setc.lti a2, -0x5e7<<11; BSTOP
  - name: the fields of setc.lti s1, 0x55c<<9
    given: {s1: 0xab800}
    run: BSTART COND, 64; setc.lti s1, 0x55c<<9; BSTOP
  - name: the fields of setc.lti s5, -0x61e<<7
    given: {s5: 0xfffffffffffcf0ff}
    run: BSTART COND, 64; setc.lti s5, -0x61e<<7; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.lti s8, 0x10a<<20
    given: {s8: 0x10a00000}
    run: BSTART COND, 64; setc.lti s8, 0x10a<<20; BSTOP
  - name: the fields of setc.lti u#2, 0x265<<18
    given: {tpc: 0xf8, x3: 0x993ffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.lti u#2, 0x265<<18; BSTOP
    expect: {u: [28, 0x9940000]}
  - name: the fields of setc.lti s0, 0x6b2
    given: {s0: 0x6b2}
    run: BSTART COND, 64; setc.lti s0, 0x6b2; BSTOP
  - name: the fields of setc.lti a0, -0x37b<<28
    given: {a0: 0xffffffc84fffffff}
    run: BSTART COND, 64; setc.lti a0, -0x37b<<28; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.lti s7, -1<<24
    given: {s7: 0xfffffffffeffffff}
    run: BSTART COND, 64; setc.lti s7, -1<<24; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.lti t#3, 0x733<<23
    given: {tpc: 0xf4, x3: 0x3997ffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lti t#3, 0x733<<23; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x3997fffff]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x24f80}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0x49f143f7
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x49f143f1
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x49f143fd
  - name: bit 4 inverted
    run: BSTART COND, 64; 0x49f143e5
