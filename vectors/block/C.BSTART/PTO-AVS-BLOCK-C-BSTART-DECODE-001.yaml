id: PTO-AVS-BLOCK-C-BSTART-DECODE-001
summary: The fixed bits and the fields of C.BSTART
instruction: C.BSTART
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    run: C.BSTART DIRECT, 0x52a; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xb54, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 2
    run: C.BSTART DIRECT, 243; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x2e6, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 3
    run: C.BSTART DIRECT, -0x132; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffffe9c, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 4
    run: C.BSTART DIRECT, -0x7fb; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff10a, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 5
    run: C.BSTART DIRECT, -0x447; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff872, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 6
    run: C.BSTART DIRECT, 0x754; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfa8, a0: 0x100, a2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: form 1, bit 1
    run: 0x3b80
    expect: {fault: IllegalInstruction}
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    run: C.BSTART COND, 0x56c; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xbd8, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 2
    run: C.BSTART COND, -0x45a; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff84c, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 3
    run: C.BSTART COND, 0x691; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xe22, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 4
    run: C.BSTART COND, -0x4b7; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff792, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 5
    run: C.BSTART COND, -0x7e2; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffff13c, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 6
    run: C.BSTART COND, 0x4f3; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xae6, a0: 0x100, a2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: form 2, bit 2
    run: 0x4780
    expect: {fault: IllegalInstruction}
