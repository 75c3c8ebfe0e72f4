id: PTO-AVS-SCALAR-HL-SHI-UPO-DECODE-001
summary: "HL.SHI.UPO: encoding"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi.upo x0, [a7, 0xa965], ->s1
    given: {a7: 0x8b8, s1: -91, x0: 0x2e249b09ecf00eb2, memory: {0x8b8: c3dc}}
    run: hl.shi.upo x0, [a7, 0xa965], ->s1
    expect: {s1: 0xb21d, memory: {0x8b8: b20e}}
  - name: the fields of hl.shi.upo s3, [t#3, 0x199a], ->a2
    given: {a2: -91, s3: 0x7b58943f7e3bc64b, t: [24, 25, 0x7be], memory: {0x7be: 19c9}}
    run: hl.shi.upo s3, [t#3, 0x199a], ->a2
    expect: {a2: 0x2158, memory: {0x7be: 4bc6}}
  - name: the fields of hl.shi.upo a6, [s2, -0x6979], ->sp
    given: {sp: -91, a6: 0x2ff5becd603ac6cd, s2: 0x90e, memory: {0x90e: 57ef}}
    run: hl.shi.upo a6, [s2, -0x6979], ->sp
    expect: {sp: 0xffffffffffff9f95, memory: {0x90e: cdc6}}
  - name: the fields of hl.shi.upo t#2, [s7, -0x1af0], ->s6
    given: {s6: -91, s7: 0x872, t: [24, 0x4d0c420a191c58d5], memory: {0x872: bb9c}}
    run: hl.shi.upo t#2, [s7, -0x1af0], ->s6
    expect: {s6: 0xffffffffffffed82, memory: {0x872: d558}}
  - name: the fields of hl.shi.upo s7, [a4, 0x462e], ->u
    given: {a4: 0x69a, s7: 0xde07e1b270990b88, memory: {0x69a: 658e}}
    run: hl.shi.upo s7, [a4, 0x462e], ->u
    expect: {u: [0x4cc8], memory: {0x69a: 880b}}
  - name: the fields of hl.shi.upo a5, [a3, -0x8fb0], ->ra
    given: {a3: 0x774, a5: 0x86029b0cb07ae037, ra: -91, memory: {0x774: 0bc3}}
    run: hl.shi.upo a5, [a3, -0x8fb0], ->ra
    expect: {ra: 0xffffffffffff77c4, memory: {0x774: 37e0}}
  - name: the fields of hl.shi.upo sp, [s5, 0xae9], ->s8
    given: {sp: 0x5637f53f47f792fd, s5: 0x530, s8: -91, memory: {0x530: fbb5}}
    run: hl.shi.upo sp, [s5, 0xae9], ->s8
    expect: {s8: 0x1019, memory: {0x530: fd92}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x507ab2e94247cfd7, a1: 0x6e0, a2: -91, memory: {0x6e0: ad28}}
  cases:
  - name: bit 16 inverted
    run: 0xe2315fd827fe
  - name: bit 17 inverted
    run: 0xe2315fdb27fe
  - name: bit 18 inverted
    run: 0xe2315fdd27fe
  - name: bit 19 inverted
    run: 0xe2315fd127fe
  - name: bit 20 inverted
    run: 0xe2315fc927fe
  - name: bit 21 inverted
    run: 0xe2315ff927fe
  - name: bit 28 inverted
    run: 0xe2314fd927fe
