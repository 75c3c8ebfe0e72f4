id: PTO-AVS-BLOCK-L-BSTOP-DECODE-001
summary: "L.BSTOP: encoding"
instruction: L.BSTOP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of L.BSTOP
    run: BSTART DIRECT, 0x49a; L.BSTOP
    expect: {tpc: 0xa34}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000001f
  - name: bit 5 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000002f
  - name: bit 6 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000004f
  - name: bit 7 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000008f
  - name: bit 8 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000010f
  - name: bit 9 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000020f
  - name: bit 10 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000040f
  - name: bit 11 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000080f
  - name: bit 12 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000100f
  - name: bit 13 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000200f
  - name: bit 14 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000400f
  - name: bit 15 inverted
    run: BSTART DIRECT, 0x488; 0x000000010000800f
  - name: bit 16 inverted
    run: BSTART DIRECT, 0x488; 0x000000010001000f
  - name: bit 17 inverted
    run: BSTART DIRECT, 0x488; 0x000000010002000f
  - name: bit 18 inverted
    run: BSTART DIRECT, 0x488; 0x000000010004000f
  - name: bit 19 inverted
    run: BSTART DIRECT, 0x488; 0x000000010008000f
  - name: bit 20 inverted
    run: BSTART DIRECT, 0x488; 0x000000010010000f
  - name: bit 21 inverted
    run: BSTART DIRECT, 0x488; 0x000000010020000f
  - name: bit 22 inverted
    run: BSTART DIRECT, 0x488; 0x000000010040000f
  - name: bit 23 inverted
    run: BSTART DIRECT, 0x488; 0x000000010080000f
  - name: bit 24 inverted
    run: BSTART DIRECT, 0x488; 0x000000010100000f
  - name: bit 25 inverted
    run: BSTART DIRECT, 0x488; 0x000000010200000f
  - name: bit 26 inverted
    run: BSTART DIRECT, 0x488; 0x000000010400000f
  - name: bit 27 inverted
    run: BSTART DIRECT, 0x488; 0x000000010800000f
  - name: bit 28 inverted
    run: BSTART DIRECT, 0x488; 0x000000011000000f
  - name: bit 29 inverted
    run: BSTART DIRECT, 0x488; 0x000000012000000f
  - name: bit 30 inverted
    run: BSTART DIRECT, 0x488; 0x000000014000000f
  - name: bit 31 inverted
    run: BSTART DIRECT, 0x488; 0x000000018000000f
  - name: bit 32 inverted
    run: BSTART DIRECT, 0x488; 0x000000000000000f
  - name: bit 33 inverted
    run: BSTART DIRECT, 0x488; 0x000000030000000f
  - name: bit 34 inverted
    run: BSTART DIRECT, 0x488; 0x000000050000000f
  - name: bit 35 inverted
    run: BSTART DIRECT, 0x488; 0x000000090000000f
  - name: bit 36 inverted
    run: BSTART DIRECT, 0x488; 0x000000110000000f
  - name: bit 37 inverted
    run: BSTART DIRECT, 0x488; 0x000000210000000f
  - name: bit 38 inverted
    run: BSTART DIRECT, 0x488; 0x000000410000000f
  - name: bit 39 inverted
    run: BSTART DIRECT, 0x488; 0x000000810000000f
  - name: bit 40 inverted
    run: BSTART DIRECT, 0x488; 0x000001010000000f
  - name: bit 41 inverted
    run: BSTART DIRECT, 0x488; 0x000002010000000f
  - name: bit 42 inverted
    run: BSTART DIRECT, 0x488; 0x000004010000000f
  - name: bit 43 inverted
    run: BSTART DIRECT, 0x488; 0x000008010000000f
  - name: bit 44 inverted
    run: BSTART DIRECT, 0x488; 0x000010010000000f
  - name: bit 45 inverted
    run: BSTART DIRECT, 0x488; 0x000020010000000f
  - name: bit 46 inverted
    run: BSTART DIRECT, 0x488; 0x000040010000000f
  - name: bit 47 inverted
    run: BSTART DIRECT, 0x488; 0x000080010000000f
  - name: bit 48 inverted
    run: BSTART DIRECT, 0x488; 0x000100010000000f
  - name: bit 49 inverted
    run: BSTART DIRECT, 0x488; 0x000200010000000f
  - name: bit 50 inverted
    run: BSTART DIRECT, 0x488; 0x000400010000000f
  - name: bit 51 inverted
    run: BSTART DIRECT, 0x488; 0x000800010000000f
  - name: bit 52 inverted
    run: BSTART DIRECT, 0x488; 0x001000010000000f
  - name: bit 53 inverted
    run: BSTART DIRECT, 0x488; 0x002000010000000f
  - name: bit 54 inverted
    run: BSTART DIRECT, 0x488; 0x004000010000000f
  - name: bit 55 inverted
    run: BSTART DIRECT, 0x488; 0x008000010000000f
  - name: bit 56 inverted
    run: BSTART DIRECT, 0x488; 0x010000010000000f
  - name: bit 57 inverted
    run: BSTART DIRECT, 0x488; 0x020000010000000f
  - name: bit 58 inverted
    run: BSTART DIRECT, 0x488; 0x040000010000000f
  - name: bit 59 inverted
    run: BSTART DIRECT, 0x488; 0x080000010000000f
  - name: bit 60 inverted
    run: BSTART DIRECT, 0x488; 0x100000010000000f
  - name: bit 61 inverted
    run: BSTART DIRECT, 0x488; 0x200000010000000f
  - name: bit 62 inverted
    run: BSTART DIRECT, 0x488; 0x400000010000000f
  - name: bit 63 inverted
    run: BSTART DIRECT, 0x488; 0x800000010000000f
