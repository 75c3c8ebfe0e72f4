id: PTO-AVS-BLOCK-C-BSTOP-DECODE-001
summary: The fixed bits and the fields of C.BSTOP
instruction: C.BSTOP
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: BSTART DIRECT, 0x480; C.BSTOP
    expect: {tpc: 0xa00}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: BSTART DIRECT, 0x480; 0x0010
  - name: bit 5
    run: BSTART DIRECT, 0x480; 0x0020
  - name: bit 6
    run: BSTART DIRECT, 0x480; 0x0040
  - name: bit 8
    run: BSTART DIRECT, 0x480; 0x0100
  - name: bit 9
    run: BSTART DIRECT, 0x480; 0x0200
  - name: bit 10
    run: BSTART DIRECT, 0x480; 0x0400
  - name: bit 14
    run: BSTART DIRECT, 0x480; 0x4000
  - name: bit 15
    run: BSTART DIRECT, 0x480; 0x8000
