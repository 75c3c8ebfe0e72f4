id: PTO-AVS-SCALAR-HL-SHI-UPR-DECODE-001
summary: "HL.SHI.UPR: encoding"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi.upr u#1, [ra, 0x4753], ->a1
    given: {a1: -91, ra: 0xffffffffffffc2e7, u: [0x42d70b1d83fa524b], memory: {0xa3a: bd2f}}
    run: hl.shi.upr u#1, [ra, 0x4753], ->a1
    expect: {a1: 0xa3a, memory: {0xa3a: 4b52}}
  - name: the fields of hl.shi.upr ra, [s8, 0xba42], ->x0
    given: {ra: 0x4f5c9c83736ca4d4, s8: 0xffffffffffff4c04, x0: -91, memory: {0x646: a521}}
    run: hl.shi.upr ra, [s8, 0xba42], ->x0
    expect: {x0: 0x646, memory: {0x646: d4a4}}
  - name: the fields of hl.shi.upr a1, [s1, -0xabbb], ->s5
    given: {a1: 0x479528029b0d296d, s1: 0xb375, s5: -91, memory: {0x7ba: ef17}}
    run: hl.shi.upr a1, [s1, -0xabbb], ->s5
    expect: {s5: 0x7ba, memory: {0x7ba: 6d29}}
  - name: the fields of hl.shi.upr a2, [ra, 0x292c], ->u
    given: {a2: 0xe0a539bddd4e723f, ra: 0xffffffffffffdf76, memory: {0x8a2: 61fc}}
    run: hl.shi.upr a2, [ra, 0x292c], ->u
    expect: {u: [0x8a2], memory: {0x8a2: 3f72}}
  - name: the fields of hl.shi.upr u#2, [sp, -0x7f73], ->s2
    given: {sp: 0x88d9, s2: -91, u: [28, 0xa24fa701709f697f], memory: {0x966: a5c8}}
    run: hl.shi.upr u#2, [sp, -0x7f73], ->s2
    expect: {s2: 0x966, memory: {0x966: 7f69}}
  - name: the fields of hl.shi.upr s5, [x1, -0xa550], ->ra
    given: {ra: -91, s5: 0xc6d6221e1b7b3625, x1: 0xaf0c, memory: {0x9bc: 7ffa}}
    run: hl.shi.upr s5, [x1, -0xa550], ->ra
    expect: {ra: 0x9bc, memory: {0x9bc: 2536}}
  - name: the fields of hl.shi.upr a1, [x0, 0xa5ba], ->sp
    given: {sp: -91, a1: 0x5abf051421969070, x0: 0xffffffffffff620c, memory: {0x7c6: 3d95}}
    run: hl.shi.upr a1, [x0, 0xa5ba], ->sp
    expect: {sp: 0x7c6, memory: {0x7c6: 7090}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe916455e16f37d40, a1: 0x7df, a2: -91, memory: {0x7e0: 4da6}}
  cases:
  - name: bit 16 inverted
    run: 0x02315058202e
  - name: bit 17 inverted
    run: 0x0231505b202e
  - name: bit 18 inverted
    run: 0x0231505d202e
  - name: bit 19 inverted
    run: 0x02315051202e
  - name: bit 21 inverted
    run: 0x02315079202e
  - name: bit 28 inverted
    run: 0x02314059202e
