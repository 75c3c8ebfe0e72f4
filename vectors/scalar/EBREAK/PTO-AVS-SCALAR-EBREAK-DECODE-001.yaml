id: PTO-AVS-SCALAR-EBREAK-DECODE-001
summary: The fixed bits and the fields of EBREAK
instruction: EBREAK
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; ebreak 4
  - name: pattern 2
    run: BSTART.SYS FALL; ebreak 10
  - name: pattern 3
    run: BSTART.SYS FALL; ebreak 9
  - name: pattern 4
    run: BSTART.SYS FALL; ebreak 7
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; ebreak 12
    expect: {fault: SoftwareBreakpoint, core_state: 0x1f00000001}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: BSTART.SYS FALL; 0x0c10106b
  - name: bit 7
    run: BSTART.SYS FALL; 0x0c1010ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0c10112b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0c10122b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0c10142b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0c10182b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0c10002b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0c10302b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0c10502b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0c10902b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0c11102b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0c12102b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0c14102b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0c18102b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0c00102b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0c30102b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0c50102b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0c90102b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1c10102b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2c10102b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4c10102b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8c10102b
