id: PTO-AVS-BLOCK-XB-DECODE-001
summary: "XB: encoding"
instruction: XB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  breaks: command-executable
  cases:
  - name: the fields of XB 0x19d, 67
    run: XB 0x19d, 67
  - name: the fields of XB 103, 117
    run: XB 103, 117
  - name: the fields of XB 0x2ca, 106
    run: XB 0x2ca, 106
  - name: the fields of XB 0x279, 12
    run: XB 0x279, 12
  - name: the fields of XB 0x190, 61
    run: XB 0x190, 61
  - name: the fields of XB 0x326, 18
    run: XB 0x326, 18
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0xd3b76f83
  - name: bit 2 inverted
    run: 0xd3b76f85
  - name: bit 6 inverted
    run: 0xd3b76fc1
  - name: bit 7 inverted
    run: 0xd3b76f01
  - name: bit 8 inverted
    run: 0xd3b76e81
  - name: bit 9 inverted
    run: 0xd3b76d81
  - name: bit 10 inverted
    run: 0xd3b76b81
  - name: bit 11 inverted
    run: 0xd3b76781
  - name: bit 12 inverted
    run: 0xd3b77f81
  - name: bit 13 inverted
    run: 0xd3b74f81
  - name: bit 14 inverted
    run: 0xd3b72f81
