id: PTO-AVS-BLOCK-XB-DECODE-001
summary: The fixed bits and the fields of XB
instruction: XB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1f00000000}
cases:
- rule: Each bit of each field is read from its own place
  expect: {fault: IllegalInstruction}
  cases:
  - name: pattern 1
    run: XB 188, 78
  - name: pattern 2
    run: XB 0x223, 39
  - name: pattern 3
    run: XB 0x33d, 17
  - name: pattern 4
    run: XB 0x1c5, 96
  - name: pattern 5
    run: XB 0x1ca, 59
  - name: pattern 6
    run: XB 0x252, 92
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x04c4ef83
  - name: bit 2
    run: 0x04c4ef85
  - name: bit 6
    run: 0x04c4efc1
  - name: bit 7
    run: 0x04c4ef01
  - name: bit 8
    run: 0x04c4ee81
  - name: bit 9
    run: 0x04c4ed81
  - name: bit 10
    run: 0x04c4eb81
  - name: bit 11
    run: 0x04c4e781
  - name: bit 12
    run: 0x04c4ff81
  - name: bit 13
    run: 0x04c4cf81
  - name: bit 14
    run: 0x04c4af81
