id: PTO-AVS-SCALAR-SETC-ANDI-DECODE-001
summary: "SETC.ANDI: encoding"
instruction: SETC.ANDI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.andi a0, -0x4ae<<12
    given: {a0: 0x2000}
    run: BSTART COND, 64; setc.andi a0, -0x4ae<<12; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.andi a0, -0x679<<17
    given: {a0: 0xcf1ffff}
    run: BSTART COND, 64; setc.andi a0, -0x679<<17; BSTOP
  - name: the fields of setc.andi a6, -0x358<<22
    given: {a6: 0xd5ffffff}
    run: BSTART COND, 64; setc.andi a6, -0x358<<22; BSTOP
  - name: the fields of setc.andi s6, 206<<3
    given: {s6: 0xfffffffffffff98f}
    run: BSTART COND, 64; setc.andi s6, 206<<3; BSTOP
  - name: the fields of setc.andi a3, 0x638<<17
    given: {a3: 0xfffffffff38fffff}
    run: BSTART COND, 64; setc.andi a3, 0x638<<17; BSTOP
  - name: the fields of setc.andi u#3, 0x645<<8
    given: {tpc: 0xf4, x3: 0xfffffffffff9bafe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.andi u#3, 0x645<<8; BSTOP
    expect: {u: [28, 29, 0xfffffffffff9baff]}
  - name: the fields of setc.andi u#2, 0x131<<14
    given: {tpc: 0xf8, x3: 0xffffffffffb3bffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.andi u#2, 0x131<<14; BSTOP
    expect: {u: [28, 0xffffffffffb3bfff]}
  - name: the fields of setc.andi s2, -0x7f0<<14
    given: {s2: 0x40000}
    run: BSTART COND, 64; setc.andi s2, -0x7f0<<14; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of setc.andi t#2, 0x685<<7
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 128, ->t; addi zero, 24, ->t; setc.andi t#2, 0x685<<7; BSTOP
    expect: {tpc: 0x178, t: [24, 0x80]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 8}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0x761121f7
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x761121f1
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x761121fd
  - name: bit 4 inverted
    run: BSTART COND, 64; 0x761121e5
