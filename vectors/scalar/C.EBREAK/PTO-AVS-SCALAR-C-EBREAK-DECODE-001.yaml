id: PTO-AVS-SCALAR-C-EBREAK-DECODE-001
summary: The fixed bits and the fields of C.EBREAK
instruction: C.EBREAK
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
cases:
- rule: Each bit of each field is read from its own place
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; c.ebreak 28
  - name: pattern 2
    run: BSTART.SYS FALL; c.ebreak 6
  - name: pattern 3
    run: BSTART.SYS FALL; c.ebreak 9
  - name: pattern 4
    run: BSTART.SYS FALL; c.ebreak 19
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 11
    run: BSTART.SYS FALL; 0xc8ec
  - name: bit 12
    run: BSTART.SYS FALL; 0xd0ec
  - name: bit 13
    run: BSTART.SYS FALL; 0xe0ec
  - name: bit 15
    run: BSTART.SYS FALL; 0x40ec
