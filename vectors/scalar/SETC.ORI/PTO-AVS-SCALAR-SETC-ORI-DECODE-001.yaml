id: PTO-AVS-SCALAR-SETC-ORI-DECODE-001
summary: "SETC.ORI: encoding"
instruction: SETC.ORI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.ori t#3, 23<<17
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 0, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ori t#3, 23<<17; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0]}
  - name: the fields of setc.ori a3, 0x224<<1
    given: {a3: 0xa6de}
    run: BSTART COND, 64; setc.ori a3, 0x224<<1; BSTOP
  - name: the fields of setc.ori s1, -0x4c8<<12
    given: {s1: 0x3a38}
    run: BSTART COND, 64; setc.ori s1, -0x4c8<<12; BSTOP
  - name: the fields of setc.ori sp, 0x2cb<<6
    run: BSTART COND, 64; setc.ori sp, 0x2cb<<6; BSTOP
  - name: the fields of setc.ori s7, -0x29f<<2
    run: BSTART COND, 64; setc.ori s7, -0x29f<<2; BSTOP
  - name: the fields of setc.ori t#2, -0x376<<27
    given: {tpc: 0xf8, x3: 0xa693}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.ori t#2, -0x376<<27; BSTOP
    expect: {tpc: 0x178, t: [24, 0xa694]}
  - name: the fields of setc.ori a4, 0x5d4<<28
    run: BSTART COND, 64; setc.ori a4, 0x5d4<<28; BSTOP
  - name: the fields of setc.ori u#1, -0x66e<<13
    given: {tpc: 0xfc, x3: 0xcc6f}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.ori u#1, -0x66e<<13; BSTOP
    expect: {tpc: 0x17c, u: [0xcc70]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0xd6813cf7
  - name: bit 2 inverted
    run: BSTART COND, 64; 0xd6813cf1
  - name: bit 3 inverted
    run: BSTART COND, 64; 0xd6813cfd
  - name: bit 4 inverted
    run: BSTART COND, 64; 0xd6813ce5
