id: PTO-AVS-BLOCK-BSTART-TPREFETCH-DECODE-001
summary: "BSTART.TPREFETCH: encoding"
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
given: {a0: 0x406, a1: 4}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {a0: 0x41f}
  expect: {}
  cases:
  - name: the fields of BSTART.TPREFETCH BF16
    given: {a0: 0x432}
    run: BSTART.TPREFETCH BF16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: the fields of BSTART.TPREFETCH U32
    given: {a0: 0x43c}
    run: BSTART.TPREFETCH U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: the fields of BSTART.TPREFETCH E2M3
    run: BSTART.TPREFETCH E2M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: the fields of BSTART.TPREFETCH S4X2
    run: BSTART.TPREFETCH S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  - name: the fields of BSTART.TPREFETCH E4M3
    given: {a0: 0x413}
    run: BSTART.TPREFETCH E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90311183
  - name: bit 9 inverted
    run: 0x90311381
  - name: bit 10 inverted
    run: 0x90311581
  - name: bit 11 inverted
    run: 0x90311981
  - name: bit 12 inverted
    run: 0x90310181
  - name: bit 13 inverted
    run: 0x90313181
  - name: bit 14 inverted
    run: 0x90315181
  - name: bit 16 inverted
    run: 0x90301181
  - name: bit 17 inverted
    run: 0x90331181
  - name: bit 18 inverted
    run: 0x90351181
  - name: bit 19 inverted
    run: 0x90391181
  - name: bit 24 inverted
    run: 0x91311181
  - name: bit 25 inverted
    run: 0x92311181
  - name: bit 26 inverted
    run: 0x94311181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78311181
  - name: DataType of 21
    run: 0xa8311181
  - name: DataType of 22
    run: 0xb0311181
  - name: DataType of 23
    run: 0xb8311181
  - name: DataType of 29
    run: 0xe8311181
  - name: DataType of 30
    run: 0xf0311181
  - name: DataType of 31
    run: 0xf8311181
