id: PTO-AVS-SCALAR-HL-SETC-GEUI-DECODE-001
summary: "HL.SETC.GEUI: encoding"
instruction: HL.SETC.GEUI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setc.geui s1, 0xc9405d<<10
    given: {s1: 0x325017400}
    run: BSTART COND, 64; hl.setc.geui s1, 0xc9405d<<10; BSTOP
  - name: the fields of hl.setc.geui s5, 0x2e94ef
    given: {s5: 0x2e94ef}
    run: BSTART COND, 64; hl.setc.geui s5, 0x2e94ef; BSTOP
  - name: the fields of hl.setc.geui x3, 0x52a418<<25
    given: {x3: 0xa54830000000}
    run: BSTART COND, 64; hl.setc.geui x3, 0x52a418<<25; BSTOP
  - name: the fields of hl.setc.geui a4, 0x99eba2
    given: {a4: 0x99eba2}
    run: BSTART COND, 64; hl.setc.geui a4, 0x99eba2; BSTOP
  - name: the fields of hl.setc.geui t#3, 0x250960<<29
    given: {tpc: 0xf4, x3: 0x4a12bffffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.geui t#3, 0x250960<<29; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x4a12c00000000]}
  - name: the fields of hl.setc.geui a7, 0xa03713<<7
    given: {a7: 0x501b8980}
    run: BSTART COND, 64; hl.setc.geui a7, 0xa03713<<7; BSTOP
  - name: the fields of hl.setc.geui sp, 0x565a84<<22
    given: {sp: 0x1596a1000000}
    run: BSTART COND, 64; hl.setc.geui sp, 0x565a84<<22; BSTOP
  - name: the fields of hl.setc.geui u#1, 0xfd3758<<28
    given: {tpc: 0xfc, x3: 0xfd3757ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.geui u#1, 0xfd3758<<28; BSTOP
    expect: {u: [0xfd3757fffffff]}
  - name: the fields of hl.setc.geui s5, 0xf8eabe<<8
    given: {s5: 0xf8eabdff}
    run: BSTART COND, 64; hl.setc.geui s5, 0xf8eabe<<8; BSTOP
    expect: {}
  - name: the fields of hl.setc.geui s0, 0x26cd57<<25
    given: {s0: 0x4d9aadffffff}
    run: BSTART COND, 64; hl.setc.geui s0, 0x26cd57<<25; BSTOP
    expect: {}
  - name: the fields of hl.setc.geui ra, 0x75b606<<6
    given: {ra: 0x1d6d817f}
    run: BSTART COND, 64; hl.setc.geui ra, 0x75b606<<6; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcb8649fffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x64a17a74cb8e
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x64a17a77cb8e
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x64a17a71cb8e
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x64a17a7dcb8e
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x64a17a65cb8e
  - name: bit 22 inverted
    run: BSTART COND, 64; 0x64a17a35cb8e
