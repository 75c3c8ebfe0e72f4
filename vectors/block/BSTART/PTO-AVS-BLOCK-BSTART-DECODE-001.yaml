id: PTO-AVS-BLOCK-BSTART-DECODE-001
summary: "BSTART: encoding"
instruction: BSTART
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of BSTART DIRECT, 0x36134a
    run: BSTART DIRECT, 0x36134a; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x6c2794, s0: 0x100, s1: 0x6c2794, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, 0xf15eb8
    run: BSTART DIRECT, 0xf15eb8; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1e2be70, s0: 0x100, s1: 0x1e2be70, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, -0x9d9a3c
    run: BSTART DIRECT, -0x9d9a3c; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffec4cc88, s0: 0x100, s1: 0xfffffffffec4cc88, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, 0xdda806
    run: BSTART DIRECT, 0xdda806; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1bb510c, s0: 0x100, s1: 0x1bb510c, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, -0xf3279f
    run: BSTART DIRECT, -0xf3279f; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffe19b1c2, s0: 0x100, s1: 0xfffffffffe19b1c2, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, -0x7d59ef
    run: BSTART DIRECT, -0x7d59ef; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffff054d22, s0: 0x100, s1: 0xffffffffff054d22, s2: 0x90}
  - name: form 1, the fields of BSTART DIRECT, 0x901bf
    run: BSTART DIRECT, 0x901bf; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x12047e, s0: 0x100, s1: 0x12047e, s2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 1, bit 4 inverted
    run: 0x51a94a01
  - name: form 1, bit 5 inverted
    run: 0x51a94a31
  - name: form 1, bit 6 inverted
    run: 0x51a94a51
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of BSTART COND, 0x31719c
    run: BSTART COND, 0x31719c; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x62e438, s0: 0x100, s1: 0x62e438, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, -0xf87cb7
    run: BSTART COND, -0xf87cb7; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffe0f0792, s0: 0x100, s1: 0xfffffffffe0f0792, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, 0xba0d71
    run: BSTART COND, 0xba0d71; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1741be2, s0: 0x100, s1: 0x1741be2, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, 0x4eb420
    run: BSTART COND, 0x4eb420; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x9d6940, s0: 0x100, s1: 0x9d6940, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, 0xa0468b
    run: BSTART COND, 0xa0468b; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1408e16, s0: 0x100, s1: 0x1408e16, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, -0xa2a5fa
    run: BSTART COND, -0xa2a5fa; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffebab50c, s0: 0x100, s1: 0xfffffffffebab50c, s2: 0xa0}
  - name: form 2, the fields of BSTART COND, -0x3f570a
    run: BSTART COND, -0x3f570a; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffff8152ec, s0: 0x100, s1: 0xffffffffff8152ec, s2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 2, bit 1 inverted
    run: 0xa23eb1a3
  - name: form 2, bit 4 inverted
    run: 0xa23eb1b1
  - name: form 2, bit 5 inverted
    run: 0xa23eb181
  - name: form 2, bit 6 inverted
    run: 0xa23eb1e1
